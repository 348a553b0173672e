package cloud

import (
	"context"
	"errors"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/judge"
)

// Remover supplies the facts about a cluster's resources, and deletes what it is
// told to. It decides nothing: package judge does, and package removal is the loop.
type Remover interface {
	// Survey only reads. It returns what it found, together with an error for what it
	// could not read. A resource whose judgement such a read could change has Unread set.
	Survey(ctx context.Context, scope Scope) (Survey, error)
	// Delete deletes resources of one rank, from the latest survey, and waits for them. It
	// returns one error for each, which is nil only once the cloud has said that it is absent.
	Delete(ctx context.Context, resources []Resource, progress Progress) []error
}

// Extent says how far a survey looks.
type Extent int

// The extents of a survey. Each includes Scope.Recorded.
const (
	// ExtentRecorded covers what the record names, with all that uses it or would go with it.
	ExtentRecorded Extent = iota
	// ExtentTagged covers what bears the cluster's tags, and the untagged parts of that.
	ExtentTagged
	// ExtentInfrastructure also covers all that HyperShift's CLI makes for a hosted cluster.
	ExtentInfrastructure
)

// Scope says what to survey.
type Scope struct {
	Site   v1alpha1.Site
	Extent Extent
	// Recorded is what the cluster's objects, the workload cluster's and earlier searches have
	// named. The origin and object of an entry are facts about ownership. Its state is not.
	Recorded []v1alpha1.RecordedResource
	// Neighbours are the other clusters of the management cluster.
	Neighbours []v1alpha1.Site
}

// Survey is one look at a cluster's resources.
type Survey struct {
	// Resources are all present.
	Resources []Resource
	// Unseen are the parts of the infrastructure that were looked for by name, and are Absent or Unknown.
	Unseen   []Finding
	Warnings []string
	// Exhaustive is true if a survey by tags that succeeds finds whatever this workload
	// cluster can have made. Where it is false, Misses says what could escape it.
	Exhaustive bool
	Misses     string
}

// Resource is a present cloud resource with the facts about it.
type Resource struct {
	// CloudResource is how a record names it.
	v1alpha1.CloudResource
	// Thing has keys and aliases as Driver.Key spells them. Its Aliases include each
	// recorded id that names it. The caller sets Candidate and Ties.Proven.
	judge.Thing
	// Surrounding is true if the resource is listed only because it uses another.
	Surrounding bool
	// Suspected is true if a search should list the resource although nothing can prove it the cluster's. It is never deleted for that.
	Suspected bool
	// Beforehand is true if the resource is of what is made for a hosted cluster before it exists.
	Beforehand bool
	// Rank orders deletion: what uses a resource has a lower rank than it.
	Rank int
	// Handle is the driver's own, for Delete.
	Handle any
}

// ErrDown, wrapped in an error of Delete, says that no other delete is worth trying now.
var ErrDown = errors.New("the cloud does not answer")

// PassingError is a failed delete that may succeed later, as when a dependency is still draining.
type PassingError struct {
	Err error
	// Patience is how long to keep trying, from the first failure.
	Patience time.Duration
}

func (e *PassingError) Error() string { return e.Err.Error() }

func (e *PassingError) Unwrap() error { return e.Err }
