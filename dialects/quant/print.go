package quant

import "github.com/strata-compiler/strata/ir"

// printStart writes "<i8<-8:7>:f32".
func (t *base) printStart(p *ir.Printer) {
	if t.storage.Signed {
		p.Write("<i")
	} else {
		p.Write("<u")
	}
	if p.Int(int64(t.storage.Bits)); !t.storage.IsFullRange() {
		p.Write("<")
		p.Int(t.storage.Min)
		p.Write(":")
		p.Int(t.storage.Max)
		p.Write(">")
	}
	if t.expressed != nil {
		p.Write(":")
		p.Type(t.expressed)
	}
}

func printFloat(p *ir.Printer, t ir.Type, x float64) { p.Scalar(t, ir.BitsOf(ir.FloatNear(t, x))) }

func (params Params) print(p *ir.Printer, scaleType ir.Type) {
	if printFloat(p, scaleType, params.Scale); params.ZeroPoint != 0 {
		p.Write(":")
		p.Int(params.ZeroPoint)
	}
}

// Print implements ir.Attr.
func (t *AnyType) Print(p *ir.Printer) {
	t.printStart(p)
	p.Write(">")
}

// Print implements ir.Attr.
func (t *UniformType) Print(p *ir.Printer) {
	t.printStart(p)
	p.Write(", ")
	t.Params()[0].print(p, ir.F64)
	p.Write(">")
}

// Print implements ir.Attr.
func (t *PerAxisType) Print(p *ir.Printer) {
	t.printStart(p)
	p.Write(":")
	p.Int(t.axis)
	p.Write(", {")
	for i, params := range t.Params() {
		if i > 0 {
			p.Write(",")
		}
		params.print(p, ir.F64)
	}
	p.Write("}>")
}

// Print implements ir.Attr.
func (t *SubChannelType) Print(p *ir.Printer) {
	t.printStart(p)
	p.Write(":{")
	for i, block := range t.Blocks() {
		p.Comma(i)
		p.Int(block.Axis)
		p.Write(":")
		p.Int(block.Size)
	}
	p.Write("}, ")
	t.printNested(p, t.ParamsShape(), t.Params())
	p.Write(">")
}

func (t *SubChannelType) printNested(p *ir.Printer, shape []int64, params []Params) {
	if len(shape) == 0 {
		// MLIR writes these zero points as signed, whatever the storage.
		Params{params[0].Scale, FullRange(t.storage.Bits, true).wrap(params[0].ZeroPoint)}.print(p, t.expressed)
		return
	}
	p.Write("{")
	each := len(params) / int(shape[0])
	for i := range int(shape[0]) {
		p.Comma(i)
		t.printNested(p, shape[1:], params[i*each:][:each])
	}
	p.Write("}")
}

// Print implements ir.Attr.
func (t *CalibratedType) Print(p *ir.Printer) {
	least, most := t.Range()
	p.Write("<")
	p.Type(t.expressed)
	p.Write("<")
	printFloat(p, ir.F64, least)
	p.Write(":")
	printFloat(p, ir.F64, most)
	p.Write(">>")
}
