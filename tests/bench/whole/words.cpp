// Counts the words of a file, and prints how many differ and the commonest. Like the others, it reads the file whole.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <unordered_map>

int main(int, char** argv) {
  std::string text(std::filesystem::file_size(argv[1]), 0);
  std::ifstream(argv[1]).read(text.data(), static_cast<std::streamsize>(text.size()));

  const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
  std::unordered_map<std::string_view, long> counts;
  for (auto start = text.begin(); (start = std::find_if_not(start, text.end(), is_space)) != text.end();) {
    const auto end = std::find_if(start, text.end(), is_space);
    ++counts[{start, end}];
    start = end;
  }

  const auto& [word, count] = *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
  std::cout << counts.size() << ' ' << word << ' ' << count << '\n';
}
