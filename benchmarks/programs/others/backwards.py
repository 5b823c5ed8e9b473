word = "computational thinking"
for _ in range(4000):
    out = ""
    for i in range(len(word) - 1, -1, -1):
        out += word[i]
print(out)
