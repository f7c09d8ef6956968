package kata_name

// Your tests. Write one, see it fail, and then make it pass in kata_name.go.
//
//	import "testing"
//
//	func TestTheFirstRule(t *testing.T) {
//	}
