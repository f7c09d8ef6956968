// The protocol that carries the kata's requests and answers. Nothing here needs editing.

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime/debug"
)

// ErrNotYet says that an operation is not connected yet.
var ErrNotYet = errors.New("not yet")

// Refusal says that the rules refuse a request. Its text is the error code.
type Refusal string

func (refusal Refusal) Error() string { return string(refusal) }

// Operation answers one request, which it is given as JSON.
type Operation func(request []byte) (any, error)

// operation makes an Operation from a function that takes the request as a struct.
func operation[Request any](answer func(Request) (any, error)) Operation {
	return func(line []byte) (any, error) {
		var request Request
		if err := json.Unmarshal(line, &request); err != nil {
			log.Print(err)
			return nil, Refusal("bad-request")
		}
		return answer(request)
	}
}

// serve answers each request with the operation that it names, until the input ends.
func serve(operations map[string]Operation) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 64<<20)
	for lines.Scan() {
		text, err := json.Marshal(answerLine(operations, lines.Bytes()))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("@answer %s\n", text)
	}
}

func answerLine(operations map[string]Operation, line []byte) (reply map[string]any) {
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack()
			advice := `If the rules refuse this request, return Refusal("error-code") in the driver.`
			reply = map[string]any{"exception": fmt.Sprintf("panic: %v\n%s", cause, advice)}
		}
	}()
	var request struct{ Op string }
	if json.Unmarshal(line, &request) != nil || request.Op == "" {
		return map[string]any{"error": "bad-request"}
	}
	answer, isListed := operations[request.Op]
	if !isListed {
		return map[string]any{"todo": true}
	}
	result, err := answer(line)
	switch {
	case errors.Is(err, ErrNotYet):
		return map[string]any{"todo": true}
	case err != nil:
		return map[string]any{"error": err.Error()}
	}
	return map[string]any{"ok": result}
}
