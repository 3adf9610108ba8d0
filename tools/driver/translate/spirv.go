package translate

import (
	"bytes"
	"fmt"
	"io"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/targets/spirv"
)

// ToSPIRV is the Export of --serialize-spirv.
func ToSPIRV(root *ir.Op, options Options) (io.WriterTo, error) {
	module, err := spirv.ChooseModule(root, options.Module)
	if err != nil {
		return nil, err
	}
	data, err := spirv.Serialize(module)
	return bytes.NewReader(data), err
}

// FromSPIRV is the Import of --deserialize-spirv.
func FromSPIRV(source *ir.Source, _ Options) (*ir.Op, error) {
	module, err := spirv.Deserialize(source.Text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	return module.Op, nil
}
