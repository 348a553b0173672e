package catalog

// Let names a string for the expressions after it in its entry, as vars.NAME.
type Let struct {
	Name  string `yaml:"name"`
	Value *Expr  `yaml:"value"`
}

// Guard names cloud resources of one type that a finalizer guards.
type Guard struct {
	// On leads to one more object, which the guard's expressions see as other.
	On   *Link `yaml:"on"`
	When *Expr `yaml:"when"`
	// Provider defaults to the file's.
	Provider string `yaml:"provider"`
	Type     Word   `yaml:"type"`
	// IDs gives a string or a list of strings. Empty ones are dropped.
	IDs      *Expr `yaml:"ids"`
	Data     bool  `yaml:"data"`
	Retained *Expr `yaml:"retained"`
	// Managed holds where the object says in so many words that its controller is to delete the resource.
	Managed *Expr `yaml:"managed"`
	// Management marks what is made in the management cluster's account.
	Management bool `yaml:"management"`
	// Attached names, as a plural noun, the parts that have no id and cannot outlast the resource.
	Attached string `yaml:"attached"`

	// Name and Size give one string for all the ids, or a list with one for each.
	Name *Expr `yaml:"name"`
	Size *Expr `yaml:"size"`
	// Place overrides the entry's, field by field.
	Place Location `yaml:"place"`
}

// Location has an expression for each field of a v1alpha1.Place.
type Location struct {
	Server  *Expr `yaml:"server"`
	Account *Expr `yaml:"account"`
	Project *Expr `yaml:"project"`
	Region  *Expr `yaml:"region"`
	Zone    *Expr `yaml:"zone"`
}

func (l Location) expressions() []*Expr {
	return []*Expr{l.Server, l.Account, l.Project, l.Region, l.Zone}
}
