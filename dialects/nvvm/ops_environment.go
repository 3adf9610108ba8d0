package nvvm

import "github.com/strata-compiler/strata/ir"

var envReg0Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg0", Like: &constantRegister,
	Doc: "Gives the driver's register 0.", Example: "%r = nvvm.read.ptx.sreg.envreg0 : i32",
}

var envReg1Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg1", Like: &constantRegister,
	Doc: "Gives the driver's register 1.", Example: "%r = nvvm.read.ptx.sreg.envreg1 : i32",
}

var envReg2Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg2", Like: &constantRegister,
	Doc: "Gives the driver's register 2.", Example: "%r = nvvm.read.ptx.sreg.envreg2 : i32",
}

var envReg3Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg3", Like: &constantRegister,
	Doc: "Gives the driver's register 3.", Example: "%r = nvvm.read.ptx.sreg.envreg3 : i32",
}

var envReg4Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg4", Like: &constantRegister,
	Doc: "Gives the driver's register 4.", Example: "%r = nvvm.read.ptx.sreg.envreg4 : i32",
}

var envReg5Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg5", Like: &constantRegister,
	Doc: "Gives the driver's register 5.", Example: "%r = nvvm.read.ptx.sreg.envreg5 : i32",
}

var envReg6Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg6", Like: &constantRegister,
	Doc: "Gives the driver's register 6.", Example: "%r = nvvm.read.ptx.sreg.envreg6 : i32",
}

var envReg7Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg7", Like: &constantRegister,
	Doc: "Gives the driver's register 7.", Example: "%r = nvvm.read.ptx.sreg.envreg7 : i32",
}

var envReg8Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg8", Like: &constantRegister,
	Doc: "Gives the driver's register 8.", Example: "%r = nvvm.read.ptx.sreg.envreg8 : i32",
}

var envReg9Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg9", Like: &constantRegister,
	Doc: "Gives the driver's register 9.", Example: "%r = nvvm.read.ptx.sreg.envreg9 : i32",
}

var envReg10Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg10", Like: &constantRegister,
	Doc: "Gives the driver's register 10.", Example: "%r = nvvm.read.ptx.sreg.envreg10 : i32",
}

var envReg11Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg11", Like: &constantRegister,
	Doc: "Gives the driver's register 11.", Example: "%r = nvvm.read.ptx.sreg.envreg11 : i32",
}

var envReg12Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg12", Like: &constantRegister,
	Doc: "Gives the driver's register 12.", Example: "%r = nvvm.read.ptx.sreg.envreg12 : i32",
}

var envReg13Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg13", Like: &constantRegister,
	Doc: "Gives the driver's register 13.", Example: "%r = nvvm.read.ptx.sreg.envreg13 : i32",
}

var envReg14Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg14", Like: &constantRegister,
	Doc: "Gives the driver's register 14.", Example: "%r = nvvm.read.ptx.sreg.envreg14 : i32",
}

var envReg15Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg15", Like: &constantRegister,
	Doc: "Gives the driver's register 15.", Example: "%r = nvvm.read.ptx.sreg.envreg15 : i32",
}

var envReg16Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg16", Like: &constantRegister,
	Doc: "Gives the driver's register 16.", Example: "%r = nvvm.read.ptx.sreg.envreg16 : i32",
}

var envReg17Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg17", Like: &constantRegister,
	Doc: "Gives the driver's register 17.", Example: "%r = nvvm.read.ptx.sreg.envreg17 : i32",
}

var envReg18Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg18", Like: &constantRegister,
	Doc: "Gives the driver's register 18.", Example: "%r = nvvm.read.ptx.sreg.envreg18 : i32",
}

var envReg19Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg19", Like: &constantRegister,
	Doc: "Gives the driver's register 19.", Example: "%r = nvvm.read.ptx.sreg.envreg19 : i32",
}

var envReg20Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg20", Like: &constantRegister,
	Doc: "Gives the driver's register 20.", Example: "%r = nvvm.read.ptx.sreg.envreg20 : i32",
}

var envReg21Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg21", Like: &constantRegister,
	Doc: "Gives the driver's register 21.", Example: "%r = nvvm.read.ptx.sreg.envreg21 : i32",
}

var envReg22Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg22", Like: &constantRegister,
	Doc: "Gives the driver's register 22.", Example: "%r = nvvm.read.ptx.sreg.envreg22 : i32",
}

var envReg23Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg23", Like: &constantRegister,
	Doc: "Gives the driver's register 23.", Example: "%r = nvvm.read.ptx.sreg.envreg23 : i32",
}

var envReg24Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg24", Like: &constantRegister,
	Doc: "Gives the driver's register 24.", Example: "%r = nvvm.read.ptx.sreg.envreg24 : i32",
}

var envReg25Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg25", Like: &constantRegister,
	Doc: "Gives the driver's register 25.", Example: "%r = nvvm.read.ptx.sreg.envreg25 : i32",
}

var envReg26Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg26", Like: &constantRegister,
	Doc: "Gives the driver's register 26.", Example: "%r = nvvm.read.ptx.sreg.envreg26 : i32",
}

var envReg27Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg27", Like: &constantRegister,
	Doc: "Gives the driver's register 27.", Example: "%r = nvvm.read.ptx.sreg.envreg27 : i32",
}

var envReg28Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg28", Like: &constantRegister,
	Doc: "Gives the driver's register 28.", Example: "%r = nvvm.read.ptx.sreg.envreg28 : i32",
}

var envReg29Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg29", Like: &constantRegister,
	Doc: "Gives the driver's register 29.", Example: "%r = nvvm.read.ptx.sreg.envreg29 : i32",
}

var envReg30Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg30", Like: &constantRegister,
	Doc: "Gives the driver's register 30.", Example: "%r = nvvm.read.ptx.sreg.envreg30 : i32",
}

var envReg31Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.envreg31", Like: &constantRegister,
	Doc: "Gives the driver's register 31.", Example: "%r = nvvm.read.ptx.sreg.envreg31 : i32",
}
