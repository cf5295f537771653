import geo from geo

print(value=geo())
