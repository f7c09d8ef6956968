// Connects the steps to your library. Keep it thin: the rules belong in kata_name.go.
package main

// Take out the _ once you use your library.
import _ "kata_name"

// Give an operation's struct the fields of its request, and return the answer. For example:
//
//	"double": operation(func(request struct{ Input struct{ Number int } }) (any, error) {
//		return kata_name.Double(request.Input.Number), nil
//	}),
//
// Where the rules refuse a request, return an error. Its text is the error code.
var operations = map[string]Operation{
	// dojo: for each operation
	// Request: OP_REQUEST
	// Answer:  OP_ANSWER
	"OP_NAME": operation(func(request struct{}) (any, error) {
		return nil, ErrNotYet
	}),
	// dojo: end
}

func main() {
	serve(operations)
}
