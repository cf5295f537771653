packages:
  torch: ../../adapters/torch
