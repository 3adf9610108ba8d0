package gpu

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/nvvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// WorkgroupCountAttr says how many of the buffers that a gpu.func or a gpu.launch declares are a block's.
const WorkgroupCountAttr = "workgroup_attributions"

// CreateModule builds a module with its empty block.
func CreateModule(site ir.Site, name string) ModuleOp {
	op := NewModule(site, name)
	op.BodyRegion().AddBlock()
	return op
}

// Body returns the module's one block.
func (op ModuleOp) Body() *ir.Block { return op.BodyRegion().Entry() }

// VerifyRegions checks that each NVIDIA target has the ops that the module uses.
func (op ModuleOp) VerifyRegions() error {
	for _, item := range op.Targets().Items() {
		if target := nvvm.Target.Get(item); target != nil {
			if err := nvvm.VerifyTarget(target, op.Op); err != nil {
				return err
			}
		}
	}
	return nil
}

// CreateFunc builds a function whose entry block has its arguments, then the given buffers, and no ops.
func CreateFunc(site ir.Site, name string, signature *ir.FunctionType, workgroup, private []ir.Type) FuncOp {
	op := NewFunc(site, signature)
	op.SetAttr(ir.SymbolNameAttr, ir.String(name))
	op.SetAttr(WorkgroupCountAttr, ir.Integer(ir.I64, int64(len(workgroup))))
	op.Body().AddBlock(slices.Concat(signature.Inputs(), workgroup, private)...)
	return op
}

// SymName returns the function's name.
func (op FuncOp) SymName() string {
	name, _ := ir.SymbolName(op.Op)
	return name
}

// Signature implements ir.Callable. The body has more arguments than it has inputs, if the function declares buffers.
func (op FuncOp) Signature() *ir.FunctionType { return op.FunctionType() }

// IsKernel reports whether the host can launch the function.
func (op FuncOp) IsKernel() bool { return op.Attr(KernelAttr) == ir.Attr(ir.Unit) }

// Buffers returns the body's arguments for the memory that the function declares.
func (op FuncOp) Buffers() (workgroup, private []*ir.Value) {
	return splitBuffers(op.Op, len(op.Signature().Inputs()))
}

// AddWorkgroupBuffer declares another buffer that a block shares.
func (op FuncOp) AddWorkgroupBuffer(t *ir.MemRefType, loc ir.Loc) *ir.Value {
	count := workgroupCount(op.Op)
	op.SetAttr(WorkgroupCountAttr, ir.Integer(ir.I64, int64(count+1)))
	return op.Body().Entry().InsertArg(len(op.Signature().Inputs())+count, t, loc)
}

func workgroupCount(op *ir.Op) int {
	if count, ok := op.Attr(WorkgroupCountAttr).(*ir.IntegerAttr); ok {
		return int(max(0, min(count.Int64(), 1<<30)))
	}
	return 0
}

func splitBuffers(op *ir.Op, first int) (workgroup, private []*ir.Value) {
	buffers, count := op.Regions()[0].Args()[first:], workgroupCount(op)
	return buffers[:count:count], buffers[count:]
}

// Parse implements asm.OpParser.
func (FuncOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	start, args := p.Pos(), p.Signature(s)
	if len(args) != len(s.Attr(ir.FunctionTypeAttr).(*ir.FunctionType).Inputs()) {
		p.OpFailf(start, "gpu.func requires named arguments")
	}
	workgroup, private := parseBuffers(p, s, true)
	for i, name := range [...]string{"workgroup_attrib_attrs", "private_attrib_attrs"} {
		var attrs []*ir.DictAttr
		for _, buffer := range [...][]asm.Argument{workgroup, private}[i] {
			attrs = append(attrs, buffer.Attrs)
		}
		s.SetAttr(name, ir.AttrsList(attrs))
	}
	if p.Accept("kernel") {
		s.SetAttr(KernelAttr, ir.Unit)
	}
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(slices.Concat(args, workgroup, private)...))
}

func parseBuffers(p *asm.Parser, s *ir.State, allowAttrs bool) (workgroup, private []asm.Argument) {
	buffer := func() asm.Argument { return p.TypedArgument(allowAttrs) }
	if p.Accept("workgroup") {
		workgroup = asm.ListOf(p, "()", buffer)
	}
	if p.Accept("private") {
		private = asm.ListOf(p, "()", buffer)
	}
	s.SetAttr(WorkgroupCountAttr, ir.Integer(ir.I64, int64(len(workgroup))))
	return workgroup, private
}

// Print implements asm.OpPrinter.
func (op FuncOp) Print(p *asm.Printer) {
	p.Write(" ")
	p.Symbol(op.SymName())
	p.FunctionSignature(op)
	workgroup, private := op.Buffers()
	printBuffers(p, op.Op, "workgroup", workgroup)
	printBuffers(p, op.Op, "private", private)
	if op.IsKernel() {
		p.Write(" kernel")
	}
	p.AttrDictWithKeyword(op.Op, ir.SymbolNameAttr, ir.FunctionTypeAttr, ir.ArgAttrsAttr, ir.ResAttrsAttr,
		KernelAttr, WorkgroupCountAttr, "workgroup_attrib_attrs", "private_attrib_attrs")
	p.Write(" ")
	p.Region(op.Body(), asm.NoEntryArgs)
}

func printBuffers(p *asm.Printer, op *ir.Op, keyword string, buffers []*ir.Value) {
	if len(buffers) == 0 {
		return
	}
	p.Put(" ", keyword, "(")
	for i, buffer := range buffers {
		p.Comma(i)
		p.Put(buffer, " : ", buffer.Type())
		if op.Kind() != &FuncKind {
			continue
		}
		if attrs := ir.AttrsAt(op, keyword+"_attrib_attrs", i).Entries(); len(attrs) > 0 {
			p.Write(" ")
			p.Entries(attrs)
		}
	}
	p.Write(")")
}

// Verify implements ir.Verifier.
func (op FuncOp) Verify() error {
	if _, named := ir.SymbolName(op.Op); !named {
		return op.Errorf("requires string attribute 'sym_name'")
	}
	if op.IsKernel() && len(op.Signature().Results()) > 0 {
		return op.Errorf("expected void return type for kernel function")
	}
	if op.Body().IsEmpty() {
		return op.Errorf("expected body with at least one block")
	}
	inputs, args := op.Signature().Inputs(), op.Body().Args()
	if least := len(inputs) + workgroupCount(op.Op); len(args) < least {
		return op.Errorf("expected at least %d arguments to body region", least)
	}
	for i, t := range inputs {
		if args[i].Type() != t {
			return op.Errorf("expected body region argument #%d to be of type %v, got %v", i, t, args[i].Type())
		}
	}
	if op.HasArgAttrs() && len(op.ArgAttrs().Items()) != len(inputs) || op.HasResAttrs() && len(op.ResAttrs().Items()) != len(op.Signature().Results()) {
		return op.Errorf("expects an attribute dictionary for each argument and each result")
	}
	return verifyBuffers(op.Op, len(inputs))
}

func verifyBuffers(op *ir.Op, first int) error {
	for i, buffer := range op.Regions()[0].Args()[first:] {
		want := AddressSpacePrivate
		if i < workgroupCount(op) {
			want = AddressSpaceWorkgroup
		}
		if !ir.Isa[*ir.MemRefType](buffer.Type()) {
			return op.Errorf("expected memref type in attribution")
		}
		if space, named := SpaceOf(memref.SpaceOf(buffer.Type())); named && space != want {
			return op.Errorf("expected memory space %s in attribution", AddressSpaces.Def().Append(nil, uint64(want)))
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op ReturnOp) Verify() error {
	results := FuncOp{op.Parent()}.Signature().Results()
	if len(results) != len(op.Operands()) {
		return op.Errorf("expected %d result operands", len(results)).Notef(op.Parent().Loc(), "return type declared here")
	}
	for i, operand := range op.Operands() {
		if operand.Type() != results[i] {
			return op.Errorf("unexpected type `%s' for operand #%d", ir.Text(operand.Type()), i)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op DynamicSharedMemoryOp) Verify() error {
	if space, _ := SpaceOf(memref.SpaceOf(op.Type())); space != AddressSpaceWorkgroup {
		return op.Errorf("address space must be address_space<workgroup>")
	}
	if ir.ShapeOf(op.Type())[0] != ir.Dynamic {
		return op.Errorf("result memref type must be memref<?xi8, #gpu.address_space<workgroup>>")
	}
	return nil
}

// handlerDirective is a binary's "<handler>", which is left out if it selects the first object.
var handlerDirective = asm.Directive{
	Parse: func(p *asm.Parser, args []*asm.Field) {
		if args[0].Attr = SelectObject.New(); p.Accept("<") {
			args[0].Attr = p.Attr()
			p.Expect(">")
		}
	},
	Print: func(p *asm.Printer, _ *ir.Op, args []*asm.Field) {
		if handler := args[0].Attr; handler != nil && handler != ir.Attr(SelectObject.New()) {
			p.Put("<", handler, ">")
		}
	},
}
