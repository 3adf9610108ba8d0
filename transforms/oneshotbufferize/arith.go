package oneshotbufferize

import (
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/bufferize"
)

func (p *program) arithModel(kind *ir.OpKind) bufferize.Model {
	switch kind {
	case &arith.ConstantKind:
		return constant{globals: &p.globals}
	case &arith.IndexCastKind:
		return indexCast{}
	case &arith.SelectKind:
		return selection{}
	}
	return nil
}

type constant struct {
	bufferize.Base
	globals *globals
}

func (constant) Contents(*ir.Value) bufferize.Contents { return bufferize.ReadOnly }

func (m constant) Rewrite(r *rewriter, op *ir.Op) {
	table := ir.EnclosingWith(op, ir.SymbolTable)
	if table == nil {
		r.Fail(op.Errorf("needs a module to hold its global"))
	}
	key := globalKey{table, bufferize.RowMajor(op.Type(), r.DefaultSpace(op.Out())).(*ir.MemRefType), op.Prop(0), r.Alignment}
	get := memref.NewGetGlobal(r, key.t, "")
	r.Later = append(r.Later, func() { get.SetAttr("name", ir.SymbolRef(m.globals.nameFor(key, get.Loc()))) })
	r.Finish(op, get.Out())
}

// globals finds or adds the global that holds each constant.
type globals struct {
	names    map[globalKey]string
	suffixes map[*ir.Op]int // The next suffix to try, for each table that has been indexed.
	symbols  ir.Symbols
	builder  ir.Builder
}

type globalKey struct {
	table     *ir.Op
	t         *ir.MemRefType
	value     ir.Attr
	alignment int64
}

func (g *globals) nameFor(key globalKey, loc ir.Loc) string {
	g.index(key.table)
	if name, ok := g.names[key]; ok {
		return name
	}
	sizes := make([]string, key.t.Rank())
	for i, size := range key.t.Shape() {
		sizes[i] = strconv.FormatInt(size, 10)
	}
	base := "__constant_" + strings.Join(sizes, "x") + "x" + ir.Text(key.t.Elem())
	name := base
	for ; g.symbols.In(key.table, name) != nil; g.suffixes[key.table]++ {
		name = base + "_" + strconv.Itoa(g.suffixes[key.table])
	}
	g.builder.SetPoint(ir.AtStart(key.table.Regions()[0].Entry()))
	g.builder.Loc = loc
	global := memref.NewGlobal(&g.builder, name, key.t).SetSymVisibility("private").SetInitialValue(key.value).SetConstant(true)
	if key.alignment != 0 {
		global.SetAlignment(key.alignment)
	}
	g.names[key] = g.symbols.Add(global.Op)
	return name
}

func (g *globals) index(table *ir.Op) {
	if g.names == nil {
		g.names, g.suffixes = map[globalKey]string{}, map[*ir.Op]int{}
	}
	if _, indexed := g.suffixes[table]; indexed {
		return
	}
	g.suffixes[table] = 0
	for op := table.Regions()[0].Entry().Last(); op != nil; op = op.Prev() {
		if global, ok := ir.As[memref.GlobalOp](op); ok && global.Constant() {
			g.names[globalKey{table, global.TypeProp(), global.InitialValue(), global.Alignment()}] = global.SymName()
		}
	}
}

type indexCast struct{ view }

func (indexCast) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return r.TypeOf(v.DefiningOp().Operand(0)).WithElem(ir.ElemOf(v.Type()))
}

func (indexCast) Rewrite(r *rewriter, op *ir.Op) {
	source := r.Buffer(op.Operand(0))
	r.Finish(op, arith.NewIndexCast(r, ir.WithElem(source.Type(), ir.ElemOf(op.Type())), source).Out())
}

type selection struct{ view }

func (selection) Aliases(_ *analysis, use operand, list []alias) []alias {
	return aliasOf(list, use.Op.Out(), bufferize.Chosen)
}

func (selection) BufferType(r *rewriter, v *ir.Value) ir.Shaped {
	return r.MergedType(v, v.DefiningOp().Operands()[1:], nil, "inconsistent memory space on true/false operands")
}

func (selection) Rewrite(r *rewriter, op *ir.Op) {
	if op.Operand(0).Type() != ir.I1 {
		r.Fail(op.Errorf("only i1 condition values are supported"))
	}
	yes, no, t := r.Buffer(op.Operand(1)), r.Buffer(op.Operand(2)), r.TypeOf(op.Out())
	r.Finish(op, arith.NewSelect(r, op.Operand(0), castTo(r, yes, t), castTo(r, no, t)).Out())
}
