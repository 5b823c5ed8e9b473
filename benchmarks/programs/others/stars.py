for _ in range(60):
    for i in range(1, 50):
        row = ""
        for _ in range(i):
            row += "*"
        print(row)
