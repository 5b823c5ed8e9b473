text = "aaabccddddeefgggghhiiijk"
for _ in range(2500):
    out = ""
    run = 1
    for i in range(1, len(text)):
        if text[i] == text[i - 1]:
            run += 1
        else:
            out += f"{text[i - 1]}{run}"
            run = 1
print(out)
