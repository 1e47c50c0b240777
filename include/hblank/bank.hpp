#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace hblank {

namespace detail {
[[noreturn]] void fail_id(int id, int count);
}

/// The objects of one kind, by id. Adding or erasing one never moves the others.
template <class T>
class Bank {
public:
    template <class Owner>
    class Iterator {
    public:
        Iterator(Owner& bank, int id) : bank_(&bank), id_(id) {}
        auto& operator*() const { return (*bank_)[id_]; }
        void operator++() { ++id_; }
        bool operator==(const Iterator&) const = default;

    private:
        Owner* bank_;
        int id_;
    };

    Bank() = default;
    Bank(const Bank&) = delete;
    Bank& operator=(const Bank&) = delete;
    ~Bank() = default;

    int count() const { return static_cast<int>(store_.size()); }
    bool empty() const { return store_.empty(); }
    /// An Error unless the id is from 0 to count() - 1.
    const T& operator[](int id) const { return at(id); }
    T& operator[](int id) { return at(id); }

    Iterator<const Bank> begin() const { return {*this, 0}; }
    Iterator<const Bank> end() const { return {*this, count()}; }
    Iterator<Bank> begin() { return {*this, 0}; }
    Iterator<Bank> end() { return {*this, count()}; }

private:
    friend class Vram;
    friend class Ppu;
    friend class GameCode;
    friend class Rom;

    T& add(std::unique_ptr<T> object) { return *store_.emplace_back(std::move(object)); }

    template <class Test>
    void erase_if(Test test) {
        std::erase_if(store_, [&](const std::unique_ptr<T>& object) { return test(*object); });
    }

    T& at(int id) const {
        if (static_cast<std::size_t>(id) >= store_.size()) [[unlikely]]
            detail::fail_id(id, count());
        return *store_[static_cast<std::size_t>(id)];
    }

    std::vector<std::unique_ptr<T>> store_;
};

}  // namespace hblank
