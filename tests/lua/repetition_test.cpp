#include <cmath>
#include <random>
#include <sstream>

#include "lua/scripts.hpp"

namespace hblank::test {

TEST_CASE("pairs and next take keys of every type in one order") {
    check_runs(R"(
        local keys = {1, 2, 1 << 40, -7, 0, 0.5, "", "a", "ab", "b", "é", false, true, math.abs, math.sin}
        for i = 1, 50 do
          for _, new in ipairs{{}, function() return i end, coroutine.create(print), add_palette{i}} do
            keys[#keys + 1] = new
          end
        end
        local t = {}
        for i = #keys, 1, -1 do t[keys[i]] = i end
        local count = 0
        for key, place in pairs(t) do
          count = count + 1
          assert(place == count and key == keys[count] and next(t, key) == keys[count + 1])
        end
        assert(count == #keys)
        for key, place in next, t do
          assert(place == #keys - count + 1 and next(t) == key)
          t[key], count = nil, count - 1
        end
        assert(count == 0 and next(t) == nil)
        t = {a = 1, b = 2, c = 3}
        for key in pairs(t) do t.b, count = nil, count + 1 end
        assert(count == 2))");
}

TEST_CASE("sort is stable, and ends whatever its comparison says") {
    check_runs(R"(
        for count = 0, 70 do
          local t = {}
          for i = 1, count do t[i] = {key = math.random(5), place = i} end
          table.sort(t, function(a, b) return a.key > b.key end)
          for i = 2, count do
            assert(t[i - 1].key > t[i].key or t[i - 1].key == t[i].key and t[i - 1].place < t[i].place)
          end
          table.sort(t, function() return true end)
          assert(#t == count)
        end)");
}

TEST_CASE("numbers, addresses, random values and weak tables are the same in every run and on every system") {
    const std::string text = contents(source_path("tests/lua/samples/repeats.lua"));
    const std::string first = Scripted(text).rom().description;
    CHECK(Scripted(text).rom().description == first);
    CHECK(first.substr(0, first.find(' ')) == "4299354");
}

TEST_CASE("the arithmetic is as exact as the system's") {
    check_runs(R"(
        assert(2 ^ 10 == 1024 and 10 ^ 22 == 1e22 and 10 ^ -3 == 0.001 and 81 ^ 0.25 == 3 and (-2) ^ 3 == -8)
        assert(math.log(8, 2) == 3 and math.log(1000, 10) == 3 and math.log(1) == 0 and math.exp(0) == 1)
        assert(math.sin(0) == 0 and math.cos(0) == 1 and math.sin(math.pi / 2) == 1 and math.cos(math.pi) == -1)
        assert(math.atan(1, 0) == math.pi / 2 and math.atan(0, -1) == math.pi and math.atan(1) == math.pi / 4)
        assert(0 ^ 0 == 1 and 0 ^ 3 == 0 and 0 ^ -1 == math.huge and 2 ^ 1e300 == math.huge and 2 ^ -1074 > 0)
        assert((-1) ^ 0.5 ~= (-1) ^ 0.5 and math.log(0) == -math.huge and math.huge ^ -1 == 0))");

    std::mt19937 random(1);
    std::ostringstream text;
    text << std::hexfloat << "local function near(a, b) assert(math.abs(a - b) <= 1e-15 * math.abs(b), a) end\n";
    for (int count = 0; count < 500; ++count) {
        const double x = (static_cast<double>(random()) - 0x1p31) * 0x1p-31;
        const double y = static_cast<double>(random()) * 0x1p-26;
        text << "x, y = " << x << ", " << y << "\nnear(math.sin(x * y), " << std::sin(x * y) << ") near(math.cos(y), "
             << std::cos(y) << ") near(math.tan(x), " << std::tan(x) << ") near(math.asin(x), " << std::asin(x)
             << ") near(math.acos(x), " << std::acos(x) << ") near(math.atan(y / 32, x), " << std::atan2(y / 32, x)
             << ") near(math.exp(x * y), " << std::exp(x * y) << ") near(math.log(y), " << std::log(y)
             << ") near(y ^ x, " << static_cast<double>(std::exp(x * std::log(static_cast<long double>(y)))) << ")\n";
    }
    check_runs(text.str());
}

}  // namespace hblank::test
