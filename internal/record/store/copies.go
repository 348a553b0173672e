package store

import (
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
)

// uploadedTo is the annotation in which a file notes its record's destination.
const uploadedTo = "teardown.dev/uploaded-to"

// destination says whether the cluster has been given what a file holds. If so, it is the UID of the CRD.
type destination string

const (
	// unnoted is that of an earlier release's file.
	unnoted destination = ""
	nowhere destination = "nowhere"
	// unknownInstallation stands for the UID of a CRD that could not be read.
	unknownInstallation destination = "cluster"
)

func destinationOf(file *record.Record) destination { return destination(file.Annotations[uploadedTo]) }

func (d destination) uploaded() bool { return d != unnoted && d != nowhere }

// needsCluster reports whether a record is worth creating the CRD for: something was released, or is left.
// A gap counts only once the target has gone, since a healthy deletion closes some on its way.
func needsCluster(r *record.Record) bool {
	s := r.Status
	return len(s.Releases) > 0 || s.Leaks > 0 || len(s.Failures) > 0 || (s.State == v1alpha1.StateGone && len(record.OpenGaps(r)) > 0)
}

// expirable reports whether the controller deletes such a record once its retention is over.
func expirable(r *record.Record) bool {
	return r.Status.State == v1alpha1.StateGone && !record.Leaking(r)
}

// pruned reports whether the cluster, which lacks a file's record, may have had it and deleted it on purpose.
func pruned(file *record.Record, installation func() destination) bool {
	switch to := destinationOf(file); to {
	case nowhere:
		return false
	case unnoted:
		return expirable(file)
	case unknownInstallation:
		return true
	default:
		// The file may be behind, and list leaks that were swept before the record expired.
		return installation() == to || installation() == unknownInstallation
	}
}

// adds reports whether one copy of a record holds anything that another lacks.
func adds(from, to *record.Record) bool {
	// Merging with to again lets it win each tie.
	before, after := record.Merge(to, to), record.Merge(record.Merge(to, from), to)
	return !equality.Semantic.DeepEqual(before.Spec, after.Spec) || !equality.Semantic.DeepEqual(before.Status, after.Status)
}
