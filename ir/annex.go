package ir

// Annex returns an empty block that is not among the region's, but whose ops have the region's op as their parent.
// An op that is moved there can be replaced without touching anything that its former neighbours share.
func (r *Region) Annex() *Block { return &Block{region: r} }

func (b *Block) isAnnex() bool { return b.prev == nil && b.region.first != b }
