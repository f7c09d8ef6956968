// The driver is a module of its own, so that your tests run even while it is broken.
module driver

go 1.21

require kata_name v0.0.0

replace kata_name => ../
