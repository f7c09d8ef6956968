module kata_name

go 1.21
