extern "C" int aug_entry(int argc, char** argv);

int main(int argc, char** argv) {
  return aug_entry(argc, argv);
}
