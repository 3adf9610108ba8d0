package nvvm

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
)

// Registers is what one thread holds of a matrix.
type Registers struct {
	Type  ir.Type
	Count int
}

// Struct returns the registers as one value.
func (r Registers) Struct() ir.Type { return llvm.Struct(r.types()...) }

func (r Registers) types() []ir.Type { return slices.Repeat([]ir.Type{r.Type}, r.Count) }

func (r Registers) verify(op *ir.Op, what string, values []*ir.Value) error {
	if !slices.Equal(ir.TypesOf(values), r.types()) {
		return op.Errorf("expected %d %s operands of type %v", r.Count, what, r.Type)
	}
	return nil
}

// register returns the type of a register that holds such elements.
func (e Elem) register() ir.Type {
	switch e {
	case ElemF16:
		return ir.Vector([]int64{2}, ir.F16)
	case ElemF32:
		return ir.F32
	case ElemF64:
		return ir.F64
	default:
		return ir.I32
	}
}

// bits returns the room that an element takes in a register.
func (e Elem) bits() int64 {
	switch e {
	case ElemF64:
		return 64
	case ElemF32, ElemTf32, ElemS32:
		return 32
	case ElemF16, ElemBf16:
		return 16
	case ElemS4, ElemU4:
		return 4
	case ElemB1:
		return 1
	default:
		return 8
	}
}

// spread returns a thread's share of so many elements, if the warp holds each once.
func (e Elem) spread(elements int64) Registers {
	const lanes = 32
	return Registers{e.register(), int(elements * e.bits() / max(32, e.bits()) / lanes)}
}

// accumulates reports whether products of a can be summed in c.
func accumulates(a, c Elem) bool {
	switch a {
	case ElemF16, ElemE4m3, ElemE5m2, ElemE3m2, ElemE2m3, ElemE2m1:
		return c == ElemF16 || c == ElemF32
	case ElemTf32, ElemBf16:
		return c == ElemF32
	case ElemF64:
		return c == ElemF64
	default:
		return c == ElemS32
	}
}

// Dims are those of a product: A is M by K, and B is K by N.
type Dims struct{ M, N, K int64 }

// DimsOf returns an op's "shape", or else its "m", "n" and "k".
func DimsOf(op *ir.Op) Dims {
	if shape := Shape.Get(op.Attr("shape")); shape != nil {
		return Dims{shape.Int("m"), shape.Int("n"), shape.Int("k")}
	}
	return Dims{ir.DecodeInt(op.Attr("m")), ir.DecodeInt(op.Attr("n")), ir.DecodeInt(op.Attr("k"))}
}

func (d Dims) String() string { return ir.Sprintf("m%dn%dk%d", d.M, d.N, d.K) }

// WmmaDims lists the products that the wmma ops have.
var WmmaDims = [...]Dims{{16, 16, 16}, {32, 8, 16}, {8, 32, 16}, {16, 16, 8}, {8, 8, 4}}

// WmmaFragment returns a thread's part of one matrix of a wmma product, if the GPU has such a product.
func WmmaFragment(d Dims, fragment Fragment, elem Elem) (Registers, bool) {
	factors, sums := []Elem{ElemF16, ElemS8, ElemU8}, []Elem{ElemF16, ElemF32, ElemS32}
	switch d.K {
	case 8:
		factors, sums = []Elem{ElemTf32}, []Elem{ElemF32}
	case 4:
		factors, sums = []Elem{ElemF64}, []Elem{ElemF64}
	}
	switch {
	case !slices.Contains(WmmaDims[:], d):
		return Registers{}, false
	case fragment == FragmentC:
		return elem.spread(d.M * d.N), slices.Contains(sums, elem)
	case elem == ElemF16: // Several threads hold each element.
		return Registers{elem.register(), 8}, d.K == 16
	case fragment == FragmentA:
		return elem.spread(d.M * d.K), slices.Contains(factors, elem)
	}
	return elem.spread(d.K * d.N), slices.Contains(factors, elem)
}

func accessedFragment(op *ir.Op, fragment Fragment, elem Elem) (Registers, error) {
	if space := SpaceOf(op.Operand(0)); space != SpaceGeneric && space != SpaceGlobal && space != SpaceShared {
		return Registers{}, op.Errorf("expected source pointer in memory space 0, 1, 3")
	}
	registers, ok := WmmaFragment(DimsOf(op), fragment, elem)
	if !ok {
		return registers, op.Errorf("invalid attribute combination")
	}
	return registers, nil
}

// Verify implements ir.Verifier.
func (op WmmaLoadOp) Verify() error {
	registers, err := accessedFragment(op.Op, op.Frag(), op.Eltype())
	if err != nil {
		return err
	}
	if registers == (Registers{ir.F64, 1}) {
		return expectResult(op.Op, ir.F64)
	}
	return expectResult(op.Op, registers.Struct())
}

// Verify implements ir.Verifier.
func (op WmmaStoreOp) Verify() error {
	registers, err := accessedFragment(op.Op, FragmentC, op.Eltype())
	if err != nil {
		return err
	}
	return registers.verify(op.Op, "data", op.Args())
}

// Verify implements ir.Verifier. Despite its name, eltypeB is the type of C and the result.
func (op WmmaMmaOp) Verify() error {
	dims := DimsOf(op.Op)
	a, hasA := WmmaFragment(dims, FragmentA, op.EltypeA())
	b, _ := WmmaFragment(dims, FragmentB, op.EltypeA())
	c, hasC := WmmaFragment(dims, FragmentC, op.EltypeB())
	if !hasA || !hasC || !accumulates(op.EltypeA(), op.EltypeB()) {
		return op.Errorf("invalid attribute combination")
	}
	want := slices.Concat(a.types(), b.types(), c.types())
	if len(op.Args()) != len(want) {
		return op.Errorf("expected %d arguments", len(want))
	}
	for i, arg := range op.Args() {
		if arg.Type() != want[i] {
			return op.Errorf("expected argument %d to be of type %v", i, want[i])
		}
	}
	return expectResult(op.Op, c.Struct())
}

// Verify implements ir.Verifier.
func (op LdMatrixOp) Verify() error {
	size, elem, count := [2]int64{op.Shape().Int("m"), op.Shape().Int("n")}, op.EltType(), op.Num()
	square, wide, large := size == [2]int64{8, 8}, size == [2]int64{8, 16}, size == [2]int64{16, 16}
	switch {
	case !square && !wide && !large:
		return op.Errorf("expected shape to be 8x8, 8x16 or 16x16")
	case count != 1 && count != 2 && (count != 4 || large):
		return op.Errorf("expected num attribute to be 1, 2 or, unless the matrix is 16x16, 4")
	case wide && op.Layout() != LayoutRow || large && op.Layout() != LayoutCol:
		return op.Errorf("a %dx%d matrix cannot have the layout %s", size[0], size[1], op.Layout())
	case square != (elem == MatrixElemB16) || wide && elem == MatrixElemB8:
		return op.Errorf("a %dx%d matrix cannot have the element type %s", size[0], size[1], elem)
	}
	if large {
		count *= 2
	}
	if count == 1 {
		return expectResult(op.Op, ir.I32)
	}
	return expectResult(op.Op, Registers{ir.I32, int(count)}.Struct())
}

// Verify implements ir.Verifier.
func (op StMatrixOp) Verify() error {
	size, count := [2]int64{op.Shape().Int("m"), op.Shape().Int("n")}, len(op.Sources())
	square, tall := size == [2]int64{8, 8}, size == [2]int64{16, 8}
	switch {
	case count != 1 && count != 2 && count != 4:
		return op.Errorf("expected 1, 2 or 4 matrices")
	case !square && !tall:
		return op.Errorf("expected shape to be 8x8 or 16x8")
	case square && op.EltType() != MatrixElemB16:
		return op.Errorf("expected element type to be B16 for 8x8 matrix")
	case tall && op.EltType() != MatrixElemB8:
		return op.Errorf("expected element type to be B8 for 16x8 matrix")
	case tall && op.Layout() != LayoutCol:
		return op.Errorf("expected layout to be col for 16x8 matrix")
	}
	return nil
}
