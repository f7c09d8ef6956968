// Package kata_name is your solution. Start with a test, in kata_name_test.go.
package kata_name
