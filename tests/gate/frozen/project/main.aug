import sample from sample
print(value=sample())
