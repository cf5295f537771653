// Parses a file of JSON, writes it as text again, and prints whether that is what it read.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

int main(int, char** argv) {
  std::string text(std::filesystem::file_size(argv[1]), 0);
  std::ifstream(argv[1]).read(text.data(), static_cast<std::streamsize>(text.size()));

  const auto value = nlohmann::ordered_json::parse(text);
  const std::string written = value.dump();
  std::cout << written.size() << ' ' << std::boolalpha << (written == text) << std::endl;
  // The others do not free their data either.
  std::quick_exit(0);
}
