text = "the quick brown fox jumps over the lazy dog"
found = 0
for _ in range(3000):
    for place in range(len(text)):
        letter = text[place]
        if letter == "a" or letter == "e" or letter == "o":
            found += 1
print(found)
