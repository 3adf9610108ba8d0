// Package gpuoutline turns the body of each gpu.launch into a kernel of its own.
package gpuoutline

import (
	"cmp"
	gomath "math"
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/gpu"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Options are those of gpu-kernel-outlining.
type Options struct {
	DataLayout string `opt:"data-layout-str" help:"a #dlti.dl_spec to put on each new module"`
	Module     string `opt:"module" help:"put the kernels in one module of this name, unless a launch names its own"`
}

// Pass is gpu-kernel-outlining.
var Pass = pass.Def[Options]{
	Name: "gpu-kernel-outlining",
	Doc:  "Moves the body of each gpu.launch to a kernel in a gpu.module, with a copy of each symbol that it uses.",
	On:   pass.OpNamed("builtin.module"),
	Run:  run,
}

type outliner struct {
	rewrite.Rewriter
	Options
	symbols ir.Symbols
	layout  ir.Attr
	// shared holds, for each host module, the one that [Options.Module] names.
	shared ir.Table[ir.Op, gpu.ModuleOp]
	// last holds, for each function, the newest of the modules that follow it.
	last ir.Table[ir.Op, *ir.Op]
	// suffixes holds the next number to try for a name that is taken.
	suffixes map[scopedName]int
}

type scopedName struct {
	table *ir.Op
	name  string
}

func run(ctx *pass.Context, root *ir.Op, opts Options) (err error) {
	o := outliner{Options: opts, suffixes: map[scopedName]int{}}
	if opts.DataLayout != "" {
		o.layout, err = asm.ParseAttr(opts.DataLayout, asm.Config{Dialects: ctx.Dialects(), AllowUnregistered: true})
		if spec, ok := o.layout.(*ir.OpaqueAttr); err != nil || !ok || spec.Dialect != "dlti" {
			return ir.Errorf(root.Loc(), "data-layout-str must be a #dlti.dl_spec attribute")
		}
	}
	launches := ir.Collect[gpu.LaunchOp](root)
	ctx.SetChanged(len(launches) > 0)
	if i := slices.IndexFunc(launches, func(launch gpu.LaunchOp) bool { return gpu.RunsOnDevice(launch.Op) }); i >= 0 {
		return launches[i].Errorf("cannot be outlined: only the host can launch a kernel")
	}
	for _, launch := range launches {
		if err := o.outline(launch); err != nil {
			return err
		}
	}
	return nil
}

func (o *outliner) outline(launch gpu.LaunchOp) error {
	host := ir.EnclosingWith(launch.Op, ir.SymbolTable)
	function := host.Regions()[0].Entry().Ancestor(launch.Op)
	name, named := ir.SymbolName(function)
	if !named {
		name = "main"
	}
	name = cmp.Or(launch.Function(), name+"_kernel")
	host.SetAttr(gpu.ContainerModuleAttr, ir.Unit)
	o.Loc = launch.Loc()
	module := o.moduleFor(launch, function, name)
	o.copySymbols(launch, host, module)
	o.SetPoint(ir.AtStart(module.Body()))
	rivals := []*ir.Op{module.Op}
	if module == o.shared.Get(host) { // A later kernel may need a copy of any symbol of the host.
		rivals = append(rivals, host)
		o.SetPoint(ir.AtEnd(module.Body()))
	}
	kernel, args := o.extract(launch, o.freshName(name, rivals...))
	ref := ir.SymbolRef(module.SymName(), o.symbols.Add(kernel.Op))

	o.At(launch.Op)
	s := ir.Begin(o, &gpu.LaunchFuncKind).Returns(ir.TypesOf(launch.Results())...)
	for i := range launch.Def().Operands {
		s.Group(launch.OperandGroup(i)...)
	}
	o.ReplaceWithOp(launch, s.Group(args...).Group().SetAttr("kernel", ref).Finish())
	return nil
}

// freshName returns the name, with a number if any of the tables has it, in constant time however many want that name.
func (o *outliner) freshName(name string, tables ...*ir.Op) string {
	key := scopedName{tables[0], name}
	for slices.ContainsFunc(tables, func(table *ir.Op) bool { return o.symbols.In(table, name) != nil }) {
		name = key.name + "_" + strconv.Itoa(o.suffixes[key])
		o.suffixes[key]++
	}
	return name
}

func (o *outliner) moduleFor(launch gpu.LaunchOp, function *ir.Op, name string) gpu.ModuleOp {
	shares := o.Module != "" && !launch.HasModule()
	if shares && o.shared.Has(function.Parent()) {
		return o.shared.Get(function.Parent())
	}
	o.SetPoint(ir.After(cmp.Or(o.last.Get(function), function)))
	module := gpu.CreateModule(o, o.freshName(cmp.Or(launch.Module(), o.Module, name), function.Parent()))
	module.SetAttr("dlti.dl_spec", o.layout)
	o.symbols.Add(module.Op)
	if o.last.Set(function, module.Op); shares {
		o.shared.Set(function.Parent(), module)
	}
	return module
}

// copySymbols copies into the module each symbol of the host that a launch needs, directly or not.
func (o *outliner) copySymbols(launch gpu.LaunchOp, host *ir.Op, module gpu.ModuleOp) {
	var pending []*ir.Op
	copyOne := func(ref *ir.SymbolRefAttr) {
		if symbol := o.symbols.In(host, ref.Root); symbol != nil && !symbol.Has(ir.SymbolTable) && o.symbols.In(module.Op, ref.Root) == nil {
			o.SetPoint(ir.AtEnd(module.Body()))
			pending = append(pending, o.Clone(symbol, nil))
			o.symbols.Add(pending[len(pending)-1])
		}
	}
	for block := range launch.Body().Blocks() {
		for op := range block.Ops() {
			ir.SymbolUses(op, copyOne)
		}
	}
	for len(pending) > 0 {
		symbol := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		ir.SymbolUses(symbol, copyOne)
	}
}

// captures returns the values from outside a launch that its body uses.
func captures(launch gpu.LaunchOp) (values []*ir.Value) {
	var seen ir.Table[ir.Value, bool]
	ir.WalkRegion(launch.Body(), func(op *ir.Op) {
		for _, v := range op.Operands() {
			if !seen.Has(v) && !launch.Body().Defines(v) {
				seen.Set(v, true)
				values = append(values, v)
			}
		}
	})
	return values
}

// queries holds the op that gives each [gpu.Triple].
var queries = [...]*ir.OpKind{
	&gpu.BlockIDKind, &gpu.ThreadIDKind, &gpu.GridDimKind, &gpu.BlockDimKind, &gpu.ClusterIDKind, &gpu.ClusterDimKind,
}

// extract builds a kernel that takes over the launch's body, and returns it with the values for its arguments.
func (o *outliner) extract(launch gpu.LaunchOp, name string) (gpu.FuncOp, []*ir.Value) {
	args, body := captures(launch), launch.Body().Entry()
	workgroup, private := launch.Buffers()
	kernel := gpu.CreateFunc(o, name, ir.Function(ir.TypesOf(args), nil), ir.TypesOf(workgroup), ir.TypesOf(private))
	kernel.SetAttr(gpu.KernelAttr, ir.Unit)
	kernel.SetAttr("known_block_size", knownSizes(launch.BlockSize()))
	kernel.SetAttr("known_grid_size", knownSizes(launch.GridSize()))
	entry := kernel.Body().Entry()
	o.SetPoint(ir.AtEnd(entry))
	var indices []*ir.Value
	for i, arg := range body.Args()[:launch.NumIndexArgs()] {
		kind := queries[i/3]
		if kind == &gpu.ClusterDimKind && arg.HasUses() { // That counts clusters, whereas the argument counts a cluster's blocks.
			kind = &gpu.ClusterDimBlocksKind
		}
		indices = append(indices, gpu.NewIndex(o, kind, gpu.Dimension(i%3)).Out())
	}
	var params ir.Mapping
	params.MapAll(args, entry.Args()[:len(args)])
	remap(launch, &params)
	o.InlineRegion(launch.Body(), kernel.Body(), nil)
	o.MergeBlocks(body, entry, append(indices, entry.Args()[len(args):]...))
	for block := range kernel.Body().Blocks() {
		if last := block.Last(); ir.Is[gpu.TerminatorOp](last) {
			o.At(last)
			o.ReplaceWithOp(last, gpu.NewReturn(o, nil))
		}
	}
	return kernel, args
}

// knownSizes returns the attribute for three sizes, or nil unless all are constants.
func knownSizes(sizes []*ir.Value) ir.Attr {
	known := make([]int64, len(sizes))
	for i, size := range sizes {
		var ok bool
		if known[i], ok = ir.ConstInt64(size); !ok || known[i] < 0 || known[i] > gomath.MaxInt32 {
			return nil
		}
	}
	return ir.I32Array.Make(known)
}
