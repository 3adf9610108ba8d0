package nvvmir

import (
	"strconv"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/targets/llvmir"
)

const (
	paramSpace     = 101 // Where LLVM keeps a kernel's parameters.
	tensorMapBytes = 128
)

type register interface{ Width() int }

func checkWidth(c *call) {
	if want := ir.Int((nvvm.Register{Op: c.op}).Width()); c.returns != ir.Type(want) {
		c.Failf("'%s' reads a register of type %v", c.op.Name(), want)
	}
}

func overloaded(c *call) { c.name = llvmir.Overloaded(c.name, c.args[0].Type) }

// loadsFragment is for a load whose intrinsic gives a single register bare.
func loadsFragment(c *call) {
	if registers, ok := c.returns.(*llvm.StructType); ok && len(registers.Fields()) == 1 {
		c.returns = registers.Fields()[0]
	}
	overloaded(c)
}

func coversOneMap(c *call) { c.limit("size", tensorMapBytes, tensorMapBytes) }

func checksScale(c *call) {
	c.limit("scaleInputD", 0, 15)
	if kind := propertyWord(c.op.Attr("kind")); kind != "f16" && kind != "tf32" && nvvm.OperandNamed(c.op, "scaleInputD") != nil {
		c.Failf("'%s' can scale D only for the kinds f16 and tf32", c.op.Name())
	}
}

func takesI16(c *call) { c.args[0] = c.fit(c.args[0], ir.I16) }

func takesShared(c *call) { c.args[0] = c.fit(c.args[0], llvm.Ptr3) }

func takesSharedOrGeneric(c *call) {
	if c.args[0].Type != ir.Type(llvm.Ptr3) {
		c.args[0] = c.fit(c.args[0], llvm.Ptr)
	}
}

func returnsLeader(c *call) { c.returns = llvm.Struct(ir.I32, ir.I1) }

func packsFactors(c *call) { c.args[0], c.args[1] = c.fit(c.args[0], ir.I32), c.fit(c.args[1], ir.I32) }

func masksEvent(c *call) {
	c.args = append(c.args, llvmir.Int(ir.I16, int64(int16(1)<<nvvm.PmEventOp{Op: c.op}.EventId())))
}

func usesFirstBarrier(c *call) { c.args = append(c.args, llvmir.Int(ir.I32, 0)) }

func givesNothing(c *call) {
	if c.returns != nil {
		c.Failf("'%s' has a result only with a reduction", c.op.Name())
	}
}

func reducesPredicate(c *call) {
	if n, constant := c.args[1].Int64(); constant {
		c.args[1] = llvmir.Bool(n != 0)
	} else {
		c.args[1] = c.Emit(ir.I1, "icmp ne ", c.args[1], ", 0")
	}
	if c.returns = ir.I1; (nvvm.BarrierOp{Op: c.op}).ReductionOp() == nvvm.ReductionPopc {
		c.returns = ir.I32
	}
}

// arrives is for an arrival, whose intrinsic gives a state whether or not the op does, unless the mbarrier is remote.
func arrives(c *call) {
	if c.args[0].Type != ir.Type(llvm.Ptr7) {
		takesShared(c)
		c.returns = ir.I64
	}
}

// arrivesOnOldChips uses, where it can, the one form of arrival that sm_80 has.
func arrivesOnOldChips(c *call) {
	arrives(c)
	op, _ := ir.As[nvvm.MbarrierArriveOp](c.op)
	if op.Count() == nil && !op.Relaxed() && op.Scope() == nvvm.ScopeCTA && nvvm.SpaceOf(op.Addr()) != nvvm.SpaceSharedCluster {
		c.name, c.args = "llvm.nvvm.mbarrier.arrive.shared", c.args[:1]
	}
}

func prefetchesMap(c *call) {
	if (nvvm.PrefetchOp{Op: c.op}).InParamSpace() {
		c.args[0] = c.fit(c.args[0], llvm.Pointer(paramSpace))
	}
	overloaded(c)
}

func addsRank(c *call) {
	rank := wordOf(c.op, c.op.Def().Field("coordinates"))
	if mode := propertyWord(c.op.Attr("mode")); mode == "tile_gather4" || mode == "tile_scatter4" {
		rank = "2" // The coordinates are a column and four rows.
	}
	c.name += "." + rank + "d"
}

func reducesTensor(c *call) {
	c.args[1] = c.fit(c.args[1], llvm.Ptr)
	addsRank(c)
}

func addsRepeats(c *call) {
	registers := c.returns
	if registers == nil {
		registers = nvvm.Tcgen05StOp{Op: c.op}.Val().Type()
	}
	shape := nvvm.Access(c.op.Attr("shape").(*ir.EnumAttr).Value)
	c.name += ".x" + strconv.FormatInt(shape.Repeats(registers), 10)
}

// namesElems ends the name of a product with those of its element types that the rest leaves open.
func namesElems(c *call) {
	op := nvvm.Product{Op: c.op}
	if err := op.VerifyExists(); err != nil {
		c.Failf("%s", ir.Diagnostics(err, op.Loc())[0].Message)
	}
	word := func(prop string) string { return propertyWord(op.Attr(prop)) }
	a, b, sum, result := op.Elems()
	selectors := int64(8 / len(op.OperandGroup(0))) // The more elements in A, the more threads hold its metadata.
	if a.IsNarrowInt() || a.IsNarrowFloat() {
		selectors /= 2
	}
	c.limit("sparsitySelector", 0, selectors-1)
	var words []any
	switch {
	case word("blockScaleFormat") != "":
		words = []any{result, a, b, sum, word("blockScaleFormat")}
	case op.NeedsKind():
		words = []any{"kind.f8f6f4", result, a, b, sum}
	case a.IsNarrowFloat():
		words = []any{result, a, b, sum}
	case a == nvvm.ElemF16:
		words = []any{result, sum}
	case a == b:
		words = []any{a}
	default:
		words = []any{a, b}
	}
	if a.IsNarrowInt() && word("intOverflowBehavior") == "satfinite" {
		c.name += ".satfinite"
	}
	for _, word := range words {
		c.name += ir.Sprintf(".%v", word)
	}
}
