for a in range(1, 200):
    line = ""
    for b in range(1, 150):
        line += f"{a * b} "
    print(line.strip())
