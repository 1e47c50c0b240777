#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace hblank {

/// The objects of one kind, by id. Adding one never moves the others.
template <class T>
class Bank {
    using Store = std::vector<std::unique_ptr<T>>;

public:
    class Iterator {
    public:
        Iterator(const Bank& bank, int id) : bank_(&bank), id_(id) {}
        T& operator*() const { return (*bank_)[id_]; }
        void operator++() { ++id_; }
        bool operator==(const Iterator&) const = default;

    private:
        const Bank* bank_;
        int id_;
    };

    int count() const { return static_cast<int>(store_.size()); }
    bool empty() const { return store_.empty(); }
    /// The id must be below count().
    T& operator[](int id) const { return *store_[static_cast<std::size_t>(id)]; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, count()}; }

    T& add(std::unique_ptr<T> object) { return *store_.emplace_back(std::move(object)); }

private:
    Store store_;
};

}  // namespace hblank
