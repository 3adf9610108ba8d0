package run

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/interp"
	"github.com/strata-compiler/strata/ir"
)

// A stage is the program between two passes, and how it takes the arrays that were given for the input.
type stage struct {
	*interp.Program
	// takenApart, once descriptors are passed as their parts, holds the parameters of the input.
	takenApart []interp.Param
	// layouts, if set, says which arrays this stage wants in sticks, by their positions among the parts.
	layouts []*interp.StickLayout
	// addresses holds, by the same positions, where the arrays are whose parameters have become constants.
	addresses map[int]int64
}

func (s stage) layout(position int) *interp.StickLayout {
	if position < len(s.layouts) {
		return s.layouts[position]
	}
	return nil
}

// parts follows the array of each descriptor that was taken apart with its sizes, its strides, and no padding with NaN.
func (s stage) parts(given []any) (parts []any) {
	for i, arg := range given {
		parts = append(parts, arg)
		if array, ok := arg.(*interp.Array); ok && s.takenApart != nil && ir.Isa[*tt.TensorDescType](s.takenApart[i].Type) {
			for _, n := range slices.Concat(array.Shape, ir.RowMajorStrides(array.Shape)) {
				parts = append(parts, n)
			}
			parts = append(parts, false)
		}
	}
	return parts
}

// run runs the stage on arguments that were given for the input.
func (s stage) run(options interp.Options, given []any) ([]*interp.Array, error) {
	var args []any
	for i, arg := range s.parts(given) {
		layout := s.layout(i)
		address, isFixed := s.addresses[i]
		if array, isArray := arg.(*interp.Array); isFixed && isArray {
			options.Placed = append(slices.Clip(options.Placed), interp.Placement{Array: array, Address: address, Core: -1, Layout: layout})
		} else if !isFixed {
			args, options.Layouts = append(args, arg), append(options.Layouts, layout)
		}
	}
	return s.Run(options, args...)
}
