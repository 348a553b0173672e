package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/leaks"
	"github.com/teardown/teardown/internal/record"
)

func (a *app) verifyCommand() *cobra.Command {
	o, creds := &leaksOptions{}, &credentials{}
	command := &cobra.Command{
		Use:   "verify [TYPE/NAME | ID]...",
		Short: "Ask the cloud what is really left",
		Long: `Updates the state of each recorded resource, and searches by a deleted cluster's tags for what no
object named. It only reads the cloud.`,
		Example:           a.examples("teardown leaks verify --azure-creds azure.json\nteardown leaks verify hc/tansy --aws-profile ci"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			ctx := command.Context()
			b, sweeper, err := a.openSweeper(ctx, o, creds, args)
			if err != nil {
				return err
			}
			if len(sweeper.Clouds) == 0 {
				a.warn("no cloud was asked; %s", cloud.CredentialsAdvice())
			}
			open := b.openLeaks()
			claims, err := sweeper.Claims(ctx)
			if err != nil {
				return err
			}
			if err := b.verify(ctx, sweeper, claims, true); err != nil {
				return err
			}
			printErr := a.printLeaks(o, b.listWith(open, o.all))
			return cmp.Or(b.rejection(ctx, sweeper.Clouds), printErr)
		},
	}
	o.addFlags(command)
	o.addManagement(command.Flags())
	creds.addFlags(command.Flags())
	return command
}

func (a *app) openSweeper(ctx context.Context, o *leaksOptions, creds *credentials, args []string) (*books, leaks.Sweeper, error) {
	sweeper := leaks.Sweeper{Now: time.Now}
	b, err := a.openBooks(ctx, o, args)
	if err != nil {
		return nil, sweeper, err
	}
	if err := a.chooseManagement(ctx, o, b); err != nil {
		return nil, sweeper, err
	}
	sweeper.Records, sweeper.Others = b.store, b.all
	if b.cluster != nil {
		sweeper.Cache, sweeper.Now = b.cluster.Cache, b.cluster.Client().Now
	}
	if sweeper.Catalog, err = a.catalog(); err == nil {
		sweeper.Clouds, err = creds.providers(ctx, b.cluster)
	}
	return b, sweeper, err
}

func (b *books) verify(ctx context.Context, sweeper leaks.Sweeper, named *claims.Claims, save bool) error {
	if b.unreached != nil {
		named = claims.Unknown(errors.New("the management cluster was not read; pass --local if it no longer exists"))
	}
	for i, r := range b.records {
		if !b.ours(r) {
			if !record.Clean(r) {
				b.gaps = append(b.gaps, r.Spec.Target.String()+": not verified: "+foreign(r))
			}
			continue
		}
		verified, gaps := sweeper.Verify(ctx, r, named)
		if err := ctx.Err(); err != nil {
			return err
		}
		b.records[i], b.gaps = verified, append(b.gaps, gaps...)
		if save && verified != r {
			if _, err := b.store.Save(ctx, verified); err != nil {
				return err
			}
		}
	}
	return nil
}

// rejection is an error if a cloud has refused our credentials, so that a job which could check nothing does not pass.
func (b *books) rejection(ctx context.Context, clouds cloud.Providers) error {
	checked := map[[2]string]bool{}
	for _, r := range b.records {
		site := r.Spec.Site
		if site == nil || !b.ours(r) || clouds[site.Provider] == nil || checked[[2]string{site.Provider, site.Account}] || len(record.Leaks(r, false)) == 0 {
			continue
		}
		checked[[2]string{site.Provider, site.Account}] = true
		if c := clouds[site.Provider].CheckCredentials(ctx, *site); c.Status == metav1.ConditionFalse {
			return errors.New(c.Message)
		}
	}
	return nil
}

// leakKey identifies one entry in one record.
type leakKey struct {
	record   string
	resource record.ResourceKey
}

func (b *books) openLeaks() map[leakKey]bool {
	open := map[leakKey]bool{}
	for _, leak := range b.list(false).Leaks {
		open[leakKey{leak.Record, record.Key(leak.CloudResource)}] = true
	}
	return open
}

// listWith also lists the leaks that this command has just closed, to show what became of them.
func (b *books) listWith(wereOpen map[leakKey]bool, all bool) v1alpha1.LeakList {
	list := b.list(true)
	kept := list.Leaks[:0]
	for _, leak := range list.Leaks {
		if all || leak.IsLeak() || wereOpen[leakKey{leak.Record, record.Key(leak.CloudResource)}] {
			kept = append(kept, leak)
		}
	}
	list.Leaks = kept
	return list
}
