// Package dynamo keeps items in the DynamoDB table that template.yaml describes.
package dynamo

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"

	"finaltouch/persistence"
)

const (
	// attemptTimeout gives up on a dead connection while there is time to try another.
	attemptTimeout = 3 * time.Second
	duePageSize    = 100
	// scanPageSize lets a page cross a slow home line within attemptTimeout.
	scanPageSize = 250
)

// Store is a [persistence.Store] in a DynamoDB table.
type Store struct {
	client *dynamodb.Client
	table  *string
}

// Open returns the store in the named table, without calling it. The region, the
// credentials and the endpoint come from the AWS SDK's usual settings.
func Open(ctx context.Context, table string) (*Store, error) {
	httpClient := awshttp.NewBuildableClient().WithTimeout(attemptTimeout)
	settings, err := config.LoadDefaultConfig(ctx, config.WithHTTPClient(httpClient))
	if err != nil {
		return nil, fmt.Errorf("read the AWS settings: %w", err)
	}
	return &Store{client: dynamodb.NewFromConfig(settings), table: &table}, nil
}

// Get implements [persistence.Store].
func (s *Store) Get(ctx context.Context, key persistence.Key) (persistence.Item, error) {
	reply, err := s.client.GetItem(ctx, &dynamodb.GetItemInput{
		TableName: s.table, Key: encodeKey(key), ConsistentRead: aws.Bool(true),
	})
	if err != nil {
		return persistence.Item{}, err
	}
	if len(reply.Item) == 0 {
		return persistence.Item{Key: key}, nil
	}
	return row(reply.Item).item(), nil
}

// List implements [persistence.Store].
func (s *Store) List(ctx context.Context, partition string) ([]persistence.Item, error) {
	input := &dynamodb.QueryInput{
		TableName:                 s.table,
		KeyConditionExpression:    aws.String("#partition = :partition"),
		ExpressionAttributeNames:  map[string]string{"#partition": partitionField},
		ExpressionAttributeValues: row{":partition": text(partition)},
		ConsistentRead:            aws.Bool(true),
	}
	var items []persistence.Item
	for found, err := range s.query(ctx, input) {
		if err != nil {
			return nil, err
		}
		items = append(items, found.item())
	}
	return items, nil
}

// Due implements [persistence.Store].
func (s *Store) Due(ctx context.Context, now time.Time) iter.Seq2[persistence.Key, error] {
	return func(yield func(persistence.Key, error) bool) {
		input := &dynamodb.QueryInput{
			TableName:                 s.table,
			IndexName:                 aws.String(dueIndex),
			KeyConditionExpression:    aws.String("#queue = :queue AND #due <= :now"),
			ExpressionAttributeNames:  map[string]string{"#queue": queueField, "#due": dueField},
			ExpressionAttributeValues: row{":queue": text(onlyQueue), ":now": number(now.UnixMilli())},
			Limit:                     aws.Int32(duePageSize),
		}
		for found, err := range s.query(ctx, input) {
			if !yield(found.key(), err) {
				return
			}
		}
	}
}

// All yields every item, in no order. It is no snapshot: of a commit made
// meanwhile it may yield a part. An error ends the sequence.
func (s *Store) All(ctx context.Context) iter.Seq2[persistence.Item, error] {
	return func(yield func(persistence.Item, error) bool) {
		scan := &dynamodb.ScanInput{TableName: s.table, ConsistentRead: aws.Bool(true), Limit: aws.Int32(scanPageSize)}
		pages := dynamodb.NewScanPaginator(s.client, scan)
		for pages.HasMorePages() {
			page, err := pages.NextPage(ctx)
			if err != nil {
				yield(persistence.Item{}, err)
				return
			}
			for _, found := range page.Items {
				if !yield(row(found).item(), nil) {
					return
				}
			}
		}
	}
}

// query asks for a page only once the one before it is used up.
func (s *Store) query(ctx context.Context, input *dynamodb.QueryInput) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		pages := dynamodb.NewQueryPaginator(s.client, input)
		for pages.HasMorePages() {
			page, err := pages.NextPage(ctx)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, found := range page.Items {
				if !yield(found, nil) {
					return
				}
			}
		}
	}
}
