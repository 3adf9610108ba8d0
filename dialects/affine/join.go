package affine

import "github.com/strata-compiler/strata/ir/affine"

// Join returns one application with the results of all, in order. It shares the operands that they have in common.
func Join(all ...Application) Application {
	joined, _ := joinBounds(all)
	return joined
}

// WithResults returns the application of other expressions to the same operands.
func (a Application) WithResults(results ...affine.Expr) Application { return a.withResults(results) }
