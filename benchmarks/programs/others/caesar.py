letters = "abcdefghijklmnopqrstuvwxyz"
text = "meetmeattheoldbridgeatmidnight"
for _ in range(2000):
    out = ""
    for i in range(len(text)):
        out += letters[(letters.find(text[i]) + 3) % 26]
    text = out
print(text)
