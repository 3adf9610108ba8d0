package nvvmtollvm

import (
	"fmt"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

func textIf(present bool, text string) string {
	if present {
		return text
	}
	return ""
}

func spaceOf(address *ir.Value) string {
	return textIf(nvvm.SpaceOf(address) == nvvm.SpaceShared, ".shared")
}

func barrierArrive(op nvvm.BarrierArriveOp) string {
	if op.BarrierId() == nil {
		return "bar.arrive 0, $0;"
	}
	return "bar.arrive $0, $1;"
}

func mbarrierInit(op nvvm.MbarrierInitOp) string {
	return "mbarrier.init" + spaceOf(op.Addr()) + ".b64 [$0], $1;"
}

func arriveExpecting(op nvvm.MbarrierArriveExpectTxOp) string {
	return "mbarrier.arrive.expect_tx" + spaceOf(op.Addr()) + ".b64 _, [$0], $1;"
}

// waitForParity tries until it succeeds. The braces keep the labels local.
func waitForParity(op nvvm.MbarrierTryWaitParityOp) string {
	return "{\n\t.reg .pred       P1; \n\tLAB_WAIT: \n\tmbarrier.try_wait.parity" + spaceOf(op.Addr()) +
		".b64 P1, [$0], $1, $2; \n\t@P1 bra.uni DONE; \n\tbra.uni     LAB_WAIT; \n\tDONE: \n\t}"
}

func prefetchMap(nvvm.PrefetchOp) string { return "prefetch.tensormap [$0];" }

func tensorStore(op nvvm.TensorStoreOp) string {
	rank := len(op.Coordinates())
	return fmt.Sprintf("cp.async.bulk.tensor.%dd.global.shared::cta.bulk_group [$0, {%s} ], [$1];", rank, registers(2, rank, ", "))
}

func tensorLoad(op nvvm.TensorLoadOp) string {
	used := 2
	next := func(count int) string {
		used += count
		return registers(used-count, count, ",")
	}
	name := fmt.Sprintf("cp.async.bulk.tensor.%dd.shared::cluster.global.mbarrier::complete_tx::bytes", len(op.Coordinates()))
	operands := " [$0], [$1, {" + next(len(op.Coordinates())) + "} ], [" + next(1) + "]"
	if offsets := len(op.Im2colOffsets()); offsets > 0 {
		name, operands = name+".im2col", operands+",{"+next(offsets)+"}"
	}
	if op.MulticastMask() != nil {
		name, operands = name+".multicast::cluster", operands+", "+next(1)
	}
	if op.HasGroup() {
		name += fmt.Sprintf(".cta_group::%d", op.Group()+1)
	}
	if op.L2CacheHint() != nil {
		name, operands = name+".L2::cache_hint", operands+", "+next(1)
	}
	return name + operands + ";"
}

func lowerWgmma(rw *convert.Rewriter, op nvvm.WgmmaMmaAsyncOp) bool {
	sums := op.Type().(*llvm.StructType).Fields()
	if err := checkRegisters(op.Op, sums); err != nil {
		return rw.Fail(err)
	}
	a := assembly{outputs: sums, inputs: rw.ConvertedAll(op.DescriptorA(), op.DescriptorB()), initialFirst: true}
	immediate := func(holds bool, yes, no int64) string {
		if !holds {
			yes = no
		}
		a.inputs = append(a.inputs, llvm.NewInt(rw, ir.I32, yes).Out())
		return register(2*len(sums) + len(a.inputs) - 1)
	}
	keepsSum, options := immediate(op.ScaleD() == nvvm.OutputScaleOne, 1, 0), ""
	if op.TypeD() != nvvm.WgmmaElemS32 {
		options += ", " + immediate(op.ScaleA() == nvvm.InputScaleNeg, -1, 1) + ",  " + immediate(op.ScaleB() == nvvm.InputScaleNeg, -1, 1)
	}
	if op.CanTranspose() {
		options += ", " + immediate(op.LayoutA() == nvvm.LayoutCol, 1, 0) + ",  " + immediate(op.LayoutB() == nvvm.LayoutRow, 1, 0)
	}
	suffix := textIf(op.Satfinite() == nvvm.OverflowSatfinite, ".satfinite") + textIf(op.TypeA() == nvvm.WgmmaElemB1, ".and.popc")
	a.text = fmt.Sprintf("{\n.reg .pred p;\nsetp.ne.b32 p, %s, 0;\nwgmma.mma_async.sync.aligned.%s.%s.%s.%s%s {%s}, %s, p%s;\n}\n",
		keepsSum, nvvm.DimsOf(op.Op), op.TypeD(), op.TypeA(), op.TypeB(), suffix,
		registers(0, len(sums), ", "), registers(2*len(sums), 2, ", "), options)
	for i := range sums {
		a.initial = append(a.initial, llvm.NewExtractValue(rw, rw.Converted(op.Inouts()), int64(i)).Out())
	}
	result := a.build(rw)
	if result.Type() != op.Type() { // The op's struct has a name, or is packed.
		fields := result
		result = llvm.NewPoison(rw, op.Type()).Out()
		for i := range int64(len(sums)) {
			result = llvm.NewInsertValue(rw, result, llvm.NewExtractValue(rw, fields, i).Out(), i).Out()
		}
	}
	rw.Replace(op, result)
	return true
}
