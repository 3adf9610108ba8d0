// Package quantities reads the sizes and counts of pass options, each a number or a function's argument.
package quantities

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// parse reads a quantity: a number, or argN.
func parse(text string) (n int64, isArgument bool, err error) {
	digits, isArgument := strings.CutPrefix(text, "arg")
	if n, err = strconv.ParseInt(digits, 10, 64); err != nil || n < 0 {
		return 0, false, fmt.Errorf("expected a number that is not negative, or argN, but got %q", text)
	}
	return n, isArgument, nil
}

// Validate checks a depth, and that each quantity is an argument or a number no less than least.
func Validate(depth int, least int64, quantities ...string) error {
	if depth < 0 {
		return errors.New("depth cannot be negative")
	}
	if len(quantities) == 0 {
		return errors.New("a list cannot be empty")
	}
	for _, text := range quantities {
		if n, isArgument, err := parse(text); err != nil {
			return err
		} else if !isArgument && n < least {
			return fmt.Errorf("a size or count must be at least %d", least)
		}
	}
	return nil
}

// Resolve returns what quantities stand for at an op.
func Resolve(op *ir.Op, quantities []string) ([]ir.Mixed, error) {
	var args []*ir.Value
	if function, ok := ir.As[ir.Callable](ir.EnclosingWith(op, ir.IsolatedFromAbove)); ok {
		args = function.Body().Args()
	}
	values := make([]ir.Mixed, len(quantities))
	for i, text := range quantities {
		switch n, isArgument, err := parse(text); {
		case err != nil:
			return nil, err
		case !isArgument:
			values[i] = ir.MixedInt(n)
		case n < int64(len(args)) && args[n].Type() == ir.Index:
			values[i] = ir.MixedValue(args[n])
		default:
			return nil, op.Errorf("is not in a function whose argument %d is an index", n)
		}
	}
	return values, nil
}
