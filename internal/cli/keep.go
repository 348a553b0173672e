package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/record/store"
)

// openRecords returns the record folder, joined with the cluster's records. c may be nil.
func openRecords(dir string, c *cluster, clusterID string, warn func(format string, args ...any)) (*store.Both, error) {
	if dir == "" {
		var err error
		dir, err = store.DefaultDir()
		if err != nil {
			return nil, err
		}
	}
	records := &store.Both{
		Files: store.Files{Dir: dir, Index: &store.Index{}, Memory: &store.Memory{}, Waiting: func(message string) { warn("%s", message) }},
		Warn:  func(err error) { warn("the record is only on this machine, in %s: %v", dir, err) },
	}
	if c != nil {
		records.API = store.API{Client: c.Client(), Index: &store.Index{}, Memory: &store.Memory{}}
		records.Server, records.ClusterID = c.Client().Server(), clusterID
	}
	return records, nil
}

// checkRecordDir is for readers. A mistyped folder, or an artifact that was not downloaded, must not read as no leaks.
func checkRecordDir(named string) error {
	if named == "" {
		return nil
	}
	switch info, err := os.Stat(named); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("--record-dir %s does not exist, so no record file was read; "+
			"name the folder that finish or destroy wrote to, or leave the flag out for the default folder", named)
	case err != nil:
		return fmt.Errorf("read the records: %w; check --record-dir", err)
	case !info.IsDir():
		return fmt.Errorf("--record-dir %s is a file; name the folder that holds the records", named)
	}
	return nil
}

// recordSteps are what a plan shows for keeping its targets' records.
func recordSteps(records *store.Both, targets []v1alpha1.TargetPlan) []v1alpha1.Step {
	runs := slices.ContainsFunc(targets, func(t v1alpha1.TargetPlan) bool { return t.Refused == "" })
	if !runs || !records.MayInstall || records.API.Installed() {
		return nil
	}
	return []v1alpha1.Step{{Action: v1alpha1.ActionCreateRecordCRD, When: v1alpha1.WhenIfLeft, Object: store.CRD}}
}

func showsRecordCRD(p v1alpha1.Plan) bool {
	return slices.ContainsFunc(p.Steps, func(step v1alpha1.Step) bool { return step.Action == v1alpha1.ActionCreateRecordCRD })
}

// keepRecords gives the cluster the records that it still lacks after a run, and marks the results whose records it did not get.
func keepRecords(ctx context.Context, records *store.Both, results []v1alpha1.Result) {
	records.CatchUp(context.WithoutCancel(ctx))
	for _, r := range results {
		if r.Outcome == v1alpha1.OutcomeStillThere {
			records.Keep(ctx, r.Target)
		}
	}
	// A run that was refused changes nothing.
	if slices.ContainsFunc(results, func(r v1alpha1.Result) bool { return r.Outcome != v1alpha1.OutcomeRefused }) || len(results) == 0 {
		records.UploadPending(ctx)
	}
	for i := range results {
		r := &results[i]
		if len(r.Records) == 0 {
			continue
		}
		if name := record.Name(r.Target); records.Locations(name)[0] == r.Records[0] {
			r.Records = records.Locations(name)
		}
		r.LocalOnly = len(r.Records) == 1 && (len(r.Released) > 0 || r.Leaks+len(r.Gaps) > 0)
	}
}
