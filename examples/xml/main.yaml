packages:
  expat: ../../adapters/expat
