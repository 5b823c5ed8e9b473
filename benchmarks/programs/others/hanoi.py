def move(n, a, b, c):
    global moves
    if n > 0:
        move(n - 1, a, c, b)
        moves += 1
        move(n - 1, c, b, a)


moves = 0
move(16, "A", "B", "C")
print(moves)
