package gpu

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Triple names three of the arguments of a launch's body, for x, y and z.
type Triple int

// The triples, in the order of the arguments. Only a launch with clusters has the last two.
const (
	BlockIDs Triple = iota
	ThreadIDs
	GridSizes
	BlockSizes
	ClusterIDs
	ClusterSizes
)

// CreateLaunch builds a synchronous launch whose body has its arguments and no ops, not even a terminator.
func CreateLaunch(site ir.Site, grid, block [3]*ir.Value) LaunchOp {
	s := ir.Begin(site, &LaunchKind).Returns().Group()
	for _, size := range slices.Concat(grid[:], block[:]) {
		s.Group(size)
	}
	op := LaunchOp{s.Group().Group().Group().Group().SetAttr(WorkgroupCountAttr, ir.Integer(ir.I64, 0)).EmptyRegions(1).Finish()}
	op.Body().AddBlock(slices.Repeat([]ir.Type{ir.Index}, op.NumIndexArgs())...)
	return op
}

// NumIndexArgs returns how many of the body's arguments are positions and sizes. The buffers follow them.
func (op LaunchOp) NumIndexArgs() int { return 12 + 2*len(op.ClusterSize()) }

// Args returns three arguments of the body.
func (op LaunchOp) Args(triple Triple) []*ir.Value { return op.Body().Args()[3*triple:][:3:3] }

// Buffers returns the body's arguments for the memory that the launch declares.
func (op LaunchOp) Buffers() (workgroup, private []*ir.Value) {
	return splitBuffers(op.Op, op.NumIndexArgs())
}

// GridSize returns the numbers of blocks along x, y and z.
func (op LaunchOp) GridSize() []*ir.Value { return sizes(op.Op, 1) }

// BlockSize returns the numbers of threads in a block.
func (op LaunchOp) BlockSize() []*ir.Value { return sizes(op.Op, 4) }

// ClusterSize returns the numbers of blocks in a cluster, or none.
func (op LaunchOp) ClusterSize() []*ir.Value { return sizes(op.Op, 7) }

// GridSize returns the numbers of blocks along x, y and z.
func (op LaunchFuncOp) GridSize() []*ir.Value { return sizes(op.Op, 1) }

// BlockSize returns the numbers of threads in a block.
func (op LaunchFuncOp) BlockSize() []*ir.Value { return sizes(op.Op, 4) }

// ClusterSize returns the numbers of blocks in a cluster, or none.
func (op LaunchFuncOp) ClusterSize() []*ir.Value { return sizes(op.Op, 7) }

// sizes returns the operands of three groups in a row.
func sizes(op *ir.Op, firstGroup int) []*ir.Value {
	return slices.Clip(op.Operands()[op.OperandGroupStart(firstGroup):op.OperandGroupStart(firstGroup+3)])
}

// Parse implements asm.OpParser.
func (LaunchOp) Parse(p *asm.Parser, s *ir.State) {
	tokens, waits := parseAsync(p)
	s.Returns(tokens...).Group(p.ResolveEach(waits, AsyncToken)...)
	var clusters, blocks, threads level
	if p.At("clusters") {
		clusters = parseLevel(p, "clusters")
	}
	blocks, threads = parseLevel(p, "blocks"), parseLevel(p, "threads")
	for _, size := range slices.Concat(blocks.operands, threads.operands, clusters.operands) {
		s.Group(p.Resolve(size, ir.Index))
	}
	if clusters.operands == nil {
		s.Group().Group().Group()
	}
	if p.Accept("dynamic_shared_memory_size") {
		s.Group(p.Resolve(p.Operand(), ir.I32))
	} else {
		s.Group()
	}
	for _, name := range [...]string{"module", "function"} {
		if p.Accept(name) {
			p.Expect("(")
			s.SetAttr(name, ir.SymbolRef(p.SymbolName()))
			p.Expect(")")
		}
	}
	workgroup, private := parseBuffers(p, s, false)
	args := slices.Concat(blocks.ids, threads.ids, blocks.sizes, threads.sizes, clusters.ids, clusters.sizes, workgroup, private)
	s.Regions = append(s.Regions, p.Region(args...))
	p.AttrDict(s)
}

// A level is "blocks(%x, %y, %z) in (%nx = %a, %ny = %b, %nz = %c)", or the same for clusters or threads.
type level struct {
	ids, sizes []asm.Argument
	operands   []asm.Operand
}

func parseLevel(p *asm.Parser, keyword string) (l level) {
	p.Expect(keyword)
	start := p.Pos()
	l.ids = asm.ListOf(p, "()", func() asm.Argument { return p.Argument(ir.Index) })
	p.Expect("in")
	if l.sizes, l.operands = p.Assignments(); len(l.ids) != 3 || len(l.sizes) != 3 {
		p.OpFailf(start, "%s expects 3 arguments and 3 sizes", keyword)
	}
	for i := range l.sizes {
		l.sizes[i].Type = ir.Index
	}
	return l
}

// Print implements asm.OpPrinter.
func (op LaunchOp) Print(p *asm.Printer) {
	if op.AsyncToken() != nil || len(op.AsyncDependencies()) > 0 {
		p.Write(" ")
		printAsync(p, op.Op)
	}
	printLevel := func(keyword string, ids, sizes Triple, operands []*ir.Value) {
		p.Put(" ", keyword, "(", op.Args(ids), ") in ")
		p.Assignments(op.Args(sizes), operands)
	}
	if len(op.ClusterSize()) > 0 {
		printLevel("clusters", ClusterIDs, ClusterSizes, op.ClusterSize())
	}
	printLevel("blocks", BlockIDs, GridSizes, op.GridSize())
	printLevel("threads", ThreadIDs, BlockSizes, op.BlockSize())
	if size := op.DynamicSharedMemorySize(); size != nil {
		p.Put(" dynamic_shared_memory_size ", size)
	}
	for _, name := range [...]string{"module", "function"} {
		if symbol := op.Attr(name); symbol != nil {
			p.Put(" ", name, "(", symbol, ")")
		}
	}
	workgroup, private := op.Buffers()
	printBuffers(p, op.Op, "workgroup", workgroup)
	printBuffers(p, op.Op, "private", private)
	p.Write(" ")
	p.Region(op.Body(), asm.NoEntryArgs)
	p.AttrDict(op.Op, WorkgroupCountAttr, "module", "function")
}

// Verify implements ir.Verifier.
func (op LaunchOp) Verify() error {
	if len(op.ClusterSize())%3 != 0 {
		return op.Errorf("cluster size must be all present")
	}
	args := op.Body().Args()
	if len(args) < op.NumIndexArgs()+workgroupCount(op.Op) {
		return op.Errorf("unexpected number of region arguments")
	}
	if slices.ContainsFunc(args[:op.NumIndexArgs()], func(arg *ir.Value) bool { return arg.Type() != ir.Index }) {
		return op.Errorf("expected the first %d region arguments to be indices", op.NumIndexArgs())
	}
	return verifyBuffers(op.Op, op.NumIndexArgs())
}

// VerifyRegions implements ir.RegionVerifier.
func (op LaunchOp) VerifyRegions() error {
	for block := range op.Body().Blocks() {
		if last := block.Last(); last != nil && len(last.Successors()) == 0 && last.Kind() != &TerminatorKind {
			return ir.Errorf(last.Loc(), "expected 'gpu.terminator' or a terminator with successors").
				Notef(op.Loc(), "in 'gpu.launch' body region")
		}
	}
	return nil
}

// Canonicalize replaces a position with 0 along each dimension of size 1.
func (op LaunchOp) Canonicalize(rw *rewrite.Rewriter) bool {
	var zero *ir.Value
	for i, size := range op.Operands()[op.OperandGroupStart(1):][:6] {
		if id := op.Body().Args()[i]; id.HasUses() && ir.IsOne(ir.ConstantOf(size)) {
			if zero == nil {
				rw.SetPoint(ir.AtStart(op.Body().Entry()))
				zero = arith.NewConstant(rw, ir.Integer(ir.Index, 0)).Out()
			}
			rw.ReplaceAllUses(id, zero)
		}
	}
	return zero != nil
}
