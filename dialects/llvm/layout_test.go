package llvm

import (
	"testing"

	"github.com/strata-compiler/strata/ir"
)

func TestSizesAndAlignments(t *testing.T) {
	for _, c := range []struct {
		layout      string
		t           ir.Type
		size, align int64
	}{
		{"", ir.I1, 1, 1},
		{"", ir.Int(24), 4, 4},
		{"", Struct(ir.I8, ir.I64), 12, 4},
		{"e-i64:64", Struct(ir.I8, ir.I64), 16, 8},
		{"e-i64:64", ir.Int(128), 16, 8},
		{"", PackedStruct(ir.I8, ir.F64), 9, 1},
		{"", Array(3, Struct(ir.F64, ir.I8)), 48, 8},
		{"", ir.Vector([]int64{3}, ir.F32), 16, 16},
		{"p3:32:32", Ptr3, 4, 4},
		{"p3:32:32", Ptr1, 8, 8},
	} {
		layout, err := ParseDataLayout(c.layout)
		if err != nil {
			t.Fatal(err)
		}
		if size, align := layout.Size(c.t), layout.Align(c.t); size != c.size || align != c.align {
			t.Errorf("%s under %q has size %d and alignment %d, want %d and %d", ir.Text(c.t), c.layout, size, align, c.size, c.align)
		}
	}
}
