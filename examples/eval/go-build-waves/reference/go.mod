module waves

go 1.21
