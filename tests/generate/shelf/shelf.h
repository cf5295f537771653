// A C++ library with one of each type that needs no rule. Item::live counts its objects.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace store {

enum class Size : std::uint8_t { kSmall = 1, kLarge = 200 };
inline constexpr int kRows = 3;
struct Spot {
  int row, column;
};

class Named {
 public:
  virtual ~Named() = default;
  const std::string& name() const { return name_; }
  virtual int weight() const { return 0; }

 protected:
  explicit Named(std::string name) : name_(std::move(name)) {}
  void rename(std::string name) { name_ = std::move(name); }

 private:
  std::string name_;
};

class Item : public Named {
 public:
  explicit Item(std::string name, int grams = 7, Size size = Size::kLarge)
      : Named(std::move(name)), grams_(grams), size_(size) {
    if (grams < 0) throw std::invalid_argument("a weight cannot be negative");
    ++count();
  }
  Item(const Item& other) : Item(other.name(), other.grams_) {}
  ~Item() override { --count(); }

  int weight() const override { return grams_; }
  Size size() const noexcept { return size_; }
  void add(int grams) { grams_ += grams; }
  Item doubled() const { return Item(name(), grams_ * 2); }
  bool operator<(const Item& other) const { return grams_ < other.grams_; }
  void melt() = delete;
  static int live() noexcept { return count(); }

 private:
  static int& count() {
    static int items;
    return items;
  }

  int grams_;
  Size size_;
};

class Shelf {
 public:
  void put(std::unique_ptr<Item> item) { items_.push_back(std::move(item)); }
  Item& first() { return *items_.at(0); }
  std::unique_ptr<Item> take() {
    std::unique_ptr<Item> last = std::move(items_.back());
    items_.pop_back();
    return last;
  }

  std::vector<std::string> names() const {
    std::vector<std::string> names;
    for (const auto& item : items_) names.push_back(item->name());
    return names;
  }
  std::optional<Spot> find(std::string_view name) const {
    for (size_t at = 0; at < items_.size(); ++at) {
      if (items_[at]->name() == name) return Spot{int(at) / kRows, int(at) % kRows};
    }
    return std::nullopt;
  }
  void keep(Item* item);

 private:
  std::vector<std::unique_ptr<Item>> items_;
};

class Sign {
 public:
  void show(std::string_view text) { text_ = text; }
  void point_to(const std::string& text) { text_ = text; }
  std::string_view text() const { return text_; }
  Sign twin() const { return *this; }

 private:
  std::string_view text_;
};

inline std::vector<std::uint8_t> reversed(const std::vector<std::uint8_t>& bytes) {
  return {bytes.rbegin(), bytes.rend()};
}
inline void negate(std::span<int> numbers) {
  for (int& number : numbers) number = -number;
}
inline std::string join(const std::vector<std::string>& words, const std::string& separator = ", ", int times = 1) {
  return words.at(0) + separator + words.at(1) + std::string(times, '!');
}
inline double or_half(std::optional<double> number) {
  return number.value_or(0.5);
}
inline bool split(const std::string& text, std::string* head, int& rest) {
  *head = text.substr(0, 1);
  rest = int(text.size()) - 1;
  return true;
}
inline size_t measure(const char* text, size_t size = 99) {
  return text != nullptr ? size : 0;
}
inline int width(int) {
  return 4;
}
inline int width(double) {
  return 8;
}
inline void throw_number() {
  throw 5;
}
template <typename T>
T twice(T value) {
  return value + value;
}

}  // namespace store
