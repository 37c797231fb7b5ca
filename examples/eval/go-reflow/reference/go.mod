module reflow

go 1.21
