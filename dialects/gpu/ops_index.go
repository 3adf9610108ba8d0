package gpu

import (
	"strings"

	"github.com/strata-compiler/strata/ir"
)

var upperBound = ir.PropDef{Name: "upper_bound", Attr: &ir.IndexProp, Optional: true}

var alongDimension = ir.OpDef{
	Embed:   IndexOp{},
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}},
	Props:   []ir.PropDef{{Name: "dimension", Attr: &dimensionEnum}, upperBound},
	Flags:   ir.Pure,
	Format:  "$dimension (`upper_bound` $upper_bound^)? attr-dict",
}

// IndexOp is what the ops share that give a position or a size along one dimension of a launch.
type IndexOp struct{ *ir.Op }

// NewIndex builds the op of one of those kinds.
func NewIndex(site ir.Site, kind *ir.OpKind, dimension Dimension) IndexOp {
	return IndexOp{ir.Begin(site, kind).Returns(ir.Index).Prop(0, dimensionEnum.Make(dimension)).Finish()}
}

// Along returns the op's dimension.
func (op IndexOp) Along() Dimension { return dimensionEnum.Get(op.Prop(0)) }

// AppendResultName implements asm.ResultNamer.
func (op IndexOp) AppendResultName(buf []byte, _ int) []byte {
	buf = append(append(buf, strings.TrimPrefix(op.Name(), "gpu.")...), '_')
	return dimensionEnum.Def().Append(buf, uint64(op.Along()))
}

var ofSubgroups = ir.OpDef{
	Results: []ir.ValueDef{{Name: "result", Type: &ir.OnlyIndex}},
	Props:   []ir.PropDef{upperBound},
	Flags:   ir.Pure,
	Format:  "(`upper_bound` $upper_bound^)? attr-dict `:` type($result)",
}

var threadIDOp = ir.OpDef{
	Name:    "gpu.thread_id",
	Doc:     "Gives the thread's position in its block, along one dimension.",
	Example: "%i = gpu.thread_id x",
	Like:    &alongDimension,
}

var blockDimOp = ir.OpDef{
	Name:    "gpu.block_dim",
	Doc:     "Gives the number of threads in a block, along one dimension.",
	Example: "%i = gpu.block_dim x",
	Like:    &alongDimension,
}

var blockIDOp = ir.OpDef{
	Name:    "gpu.block_id",
	Doc:     "Gives the block's position in the grid, along one dimension.",
	Example: "%i = gpu.block_id x",
	Like:    &alongDimension,
}

var gridDimOp = ir.OpDef{
	Name:    "gpu.grid_dim",
	Doc:     "Gives the number of blocks in the grid, along one dimension.",
	Example: "%i = gpu.grid_dim x",
	Like:    &alongDimension,
}

var globalIDOp = ir.OpDef{
	Name:    "gpu.global_id",
	Doc:     "Gives the thread's position in the grid, along one dimension.",
	Example: "%i = gpu.global_id x",
	Like:    &alongDimension,
}

var clusterIDOp = ir.OpDef{
	Name:    "gpu.cluster_id",
	Doc:     "Gives the cluster's position in the grid, along one dimension.",
	Example: "%i = gpu.cluster_id x",
	Like:    &alongDimension,
}

var clusterDimOp = ir.OpDef{
	Name:    "gpu.cluster_dim",
	Doc:     "Gives the number of clusters in the grid, along one dimension.",
	Example: "%i = gpu.cluster_dim x",
	Like:    &alongDimension,
}

var clusterBlockIDOp = ir.OpDef{
	Name:    "gpu.cluster_block_id",
	Doc:     "Gives the block's position in its cluster, along one dimension.",
	Example: "%i = gpu.cluster_block_id x",
	Like:    &alongDimension,
}

var clusterDimBlocksOp = ir.OpDef{
	Name:    "gpu.cluster_dim_blocks",
	Doc:     "Gives the number of blocks in a cluster, along one dimension.",
	Example: "%i = gpu.cluster_dim_blocks x",
	Like:    &alongDimension,
}

var laneIDOp = ir.OpDef{
	Name:    "gpu.lane_id",
	Doc:     "Gives the thread's position in its subgroup.",
	Example: "%i = gpu.lane_id upper_bound 32",
	Like:    &ofSubgroups,
	Format:  "(`upper_bound` $upper_bound^)? attr-dict",
}

var subgroupIDOp = ir.OpDef{
	Name:    "gpu.subgroup_id",
	Doc:     "Gives the subgroup's position in its block.",
	Example: "%i = gpu.subgroup_id : index",
	Like:    &ofSubgroups,
}

var numSubgroupsOp = ir.OpDef{
	Name:    "gpu.num_subgroups",
	Doc:     "Gives the number of subgroups in a block.",
	Example: "%i = gpu.num_subgroups : index",
	Like:    &ofSubgroups,
}

var subgroupSizeOp = ir.OpDef{
	Name:    "gpu.subgroup_size",
	Doc:     "Gives the number of threads in a subgroup.",
	Example: "%i = gpu.subgroup_size : index",
	Like:    &ofSubgroups,
}
