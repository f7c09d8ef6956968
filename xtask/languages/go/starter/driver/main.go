// Connects the steps to your library. Keep it thin: the rules belong in kata_name.go.
package main

// Take out the _ once you use your library.
import _ "kata_name"

// Write a function for each operation in BRIEF.md, and list it here. It takes a struct with the
// request's fields. It returns the answer, or the error Refusal("error-code"). For example:
//
//	func double(request struct{ Number int }) (any, error) {
//		return map[string]any{"twice": 2 * request.Number}, nil
//	}
var operations = map[string]Operation{
	// "double": operation(double),
}

func main() {
	serve(operations)
}
