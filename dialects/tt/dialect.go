// Package tt declares Triton's IR, TTIR, as Triton 3.3 to 3.6 and the Spyre fork print it.
//
// A kernel is a public function that runs once per point of a launch grid. It works on immutable tensors of static
// shape, and reaches memory through pointers, block pointers or tensor descriptors.
package tt

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the tt dialect.
type Dialect struct{}

// MaxElements bounds the size of a tensor that a tt op takes or gives.
const MaxElements = 1 << 20

// The discardable attributes that describe a value. They never change a result.
const (
	DivisibilityHint = "tt.divisibility"
	ContiguityHint   = "tt.contiguity"
	ConstancyHint    = "tt.constancy"
	PointeeTypeHint  = "tt.pointee_type"
)

// IsHint reports whether a discardable attribute belongs to this dialect.
func IsHint(attr ir.NamedAttr) bool { return strings.HasPrefix(attr.Name, "tt.") }

// Owns reports whether op belongs to this dialect.
func Owns(op *ir.Op) bool { return op.Kind().Dialect == ir.Dialect(Dialect{}) }

// The families of ops.
var (
	bounded     = ir.OpDef{Traits: []ir.Trait{ir.Check(verifyTensorSizes)}}
	pure        = ir.OpDef{Like: &bounded, Flags: ir.Pure}
	elementwise = ir.OpDef{Like: &pure, Flags: ir.Elementwise}
)

func verifyTensorSizes(op *ir.Op) error {
	for _, values := range [...][]*ir.Value{op.Operands(), op.Results()} {
		for _, v := range values {
			tensor, ok := v.Type().(*ir.TensorType)
			if !ok {
				continue
			}
			if !ir.HasStaticShape(tensor) {
				return op.Errorf("needs tensors of static shape, but got %v", tensor)
			}
			if count := ir.NumElements(tensor.Shape()); count < 0 || count > MaxElements {
				return ir.Errorf(op.Loc(), "Maximum allowed number of elements is %d, but %v has more", MaxElements, tensor)
			}
		}
	}
	return nil
}
