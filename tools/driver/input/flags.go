package input

import (
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/tools/driver/cli"
)

// Flags returns the flags that say what the parser accepts.
func Flags(config *asm.Config) []cli.Flag {
	return []cli.Flag{
		cli.Bool("allow-unregistered-dialect", &config.AllowUnregistered, "accept ops, types and attributes of unknown dialects"),
		cli.Bool("no-implicit-module", &config.NoImplicitModule, "take the file's one op as it is, with no module around it"),
	}
}
