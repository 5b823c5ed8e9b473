sentence = "the quick brown fox jumps over a lazy dog"
for _ in range(2500):
    out = []
    for word in sentence.split(" "):
        out.append(word[1:] + word[0] + "ay")
    said = " ".join(out)
print(said)
