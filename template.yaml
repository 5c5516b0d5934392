AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Final Touch, a card game bot for Telegram groups

Parameters:
  BotToken:
    Type: String
    NoEcho: true
    Description: The bot's token, from @BotFather.
    AllowedPattern: "^[0-9]{5,}:[A-Za-z0-9_-]{30,}$"
    ConstraintDescription: must be the token from @BotFather, pasted once and alone (digits, a colon, then about 35 characters)
  AllowedGroups:
    Type: String
    Default: ""
    Description: Chat ids of the only groups that may play, with commas between them. Empty lets any group play.
    AllowedPattern: "^[ ,]*(-[0-9]{1,18} *(,[ ,]*|$))*$"
    ConstraintDescription: must be empty, or group chat ids with their minus signs, such as -1001234567890, -4012345678
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where to write when errors keep being logged, or the bill passes MonthlyBudget. Empty means no letters.
    AllowedPattern: "^([^@ ,]+@[^@ ,]+)?$"
    ConstraintDescription: must be empty, or one e-mail address
  MonthlyBudget:
    Type: Number
    Default: 5
    Description: US dollars. AlarmEmail is warned when the whole account's bill for a month passes this. 0 means no budget.
    MinValue: 0
  Owner:
    Type: String
    Default: ""
    Description: Your own Telegram id, for /status and for news of faults. The bot tells it to you if you send it /status.
    AllowedPattern: "^ *([1-9][0-9]{0,17})? *$"
    ConstraintDescription: must be empty, or a person's Telegram id in digits, such as 123456789
  MemorySize:
    Type: Number
    Default: 512
    Description: The function's memory in MB. More brings more CPU, but some new accounts refuse over 512.
    MinValue: 128
    MaxValue: 10240

Conditions:
  WantsAlarm: !Not [!Equals [!Ref AlarmEmail, ""]]
  WantsBudget: !And [!Condition WantsAlarm, !Not [!Equals [!Ref MonthlyBudget, "0"]]]
  # In any other region, eu-north-1 among them, a budget would fail the deploy. One !Or takes ten at most.
  RegionHasBudgets: !Or
    - !Or
      - !Equals [!Ref AWS::Region, us-east-1]
      - !Equals [!Ref AWS::Region, us-east-2]
      - !Equals [!Ref AWS::Region, us-west-1]
      - !Equals [!Ref AWS::Region, us-west-2]
      - !Equals [!Ref AWS::Region, ca-central-1]
      - !Equals [!Ref AWS::Region, sa-east-1]
    - !Or
      - !Equals [!Ref AWS::Region, eu-central-1]
      - !Equals [!Ref AWS::Region, eu-west-1]
      - !Equals [!Ref AWS::Region, eu-west-2]
      - !Equals [!Ref AWS::Region, eu-west-3]
      - !Equals [!Ref AWS::Region, ap-south-1]
      - !Equals [!Ref AWS::Region, ap-northeast-1]
      - !Equals [!Ref AWS::Region, ap-northeast-2]
      - !Equals [!Ref AWS::Region, ap-southeast-1]
      - !Equals [!Ref AWS::Region, ap-southeast-2]
  MakesBudget: !And [!Condition WantsBudget, !Condition RegionHasBudgets]

# Nothing has a fixed name, so a second stack or a second try does not collide.
Resources:
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: partition, AttributeType: S}
        - {AttributeName: name, AttributeType: S}
        - {AttributeName: queue, AttributeType: S}
        - {AttributeName: due, AttributeType: "N"}
      KeySchema:
        - {AttributeName: partition, KeyType: HASH}
        - {AttributeName: name, KeyType: RANGE}
      GlobalSecondaryIndexes:
        # Sparse: only an item with a due time has these attributes.
        - IndexName: due
          KeySchema:
            - {AttributeName: queue, KeyType: HASH}
            - {AttributeName: due, KeyType: RANGE}
          Projection: {ProjectionType: KEYS_ONLY}
      TimeToLiveSpecification: {AttributeName: expires, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  # SAM's own role may create log groups, which would bring a deleted one back with no retention.
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: lambda.amazonaws.com}
            Action: sts:AssumeRole
      Policies:
        - PolicyName: bot
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: !Sub ${Table.Arn}/index/due
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  # No reserved concurrency: a new account's quota has none to spare.
  # No alias: it would miss a change of the token alone.
  Bot:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: go1.x
    Properties:
      CodeUri: cmd/lambda/
      Handler: bootstrap
      Runtime: provided.al2023
      Architectures: [arm64]
      MemorySize: !Ref MemorySize
      Timeout: 30
      Role: !GetAtt Role.Arn
      LoggingConfig:
        LogGroup: !Ref Logs
        LogFormat: JSON
        SystemLogLevel: WARN # leaves out Lambda's own lines for each call
      Environment:
        Variables:
          TELEGRAM_BOT_TOKEN: !Ref BotToken
          FINALTOUCH_TABLE: !Ref Table
          FINALTOUCH_ALLOWED_GROUPS: !Ref AllowedGroups
          FINALTOUCH_OWNER: !Ref Owner
      FunctionUrlConfig:
        AuthType: NONE # Telegram cannot sign requests; the function checks the webhook's secret
      Events:
        Sweep:
          Type: Schedule
          Properties:
            Schedule: rate(1 minute)

  # Checks the token, then sets the webhook, the menus and the bot's picture.
  Webhook:
    Type: Custom::TelegramWebhook
    DependsOn: [BotUrlPublicPermissions, BotURLInvokeAllowPublicAccess] # made by SAM for the URL
    Properties:
      ServiceToken: !GetAtt Bot.Arn
      ServiceTimeout: 120
      WebhookUrl: !GetAtt BotUrl.FunctionUrl
      # The function does not read these three: a change in them makes the resource run again.
      Token: !Ref BotToken
      Attributes: AddToGroup Status # all that Outputs reads; an existing stack learns a new one only from a new run
      MenusHash: "sha256:d43ee6d10cc327b5"

  AlarmTopic:
    Type: AWS::SNS::Topic
    Condition: WantsAlarm
    Properties:
      Subscription:
        - {Protocol: email, Endpoint: !Ref AlarmEmail}

  ErrorCount:
    Type: AWS::Logs::MetricFilter
    Condition: WantsAlarm
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - {MetricNamespace: FinalTouch, MetricName: !Sub "${AWS::StackName}-errors", MetricValue: "1"}

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: WantsAlarm
    Properties:
      AlarmDescription: !Sub The bot keeps logging errors. Run "finaltouch doctor", and read the log group ${Logs}.
      Namespace: FinalTouch
      MetricName: !Sub "${AWS::StackName}-errors"
      Statistic: Sum
      # Errors in three of an hour's twelve periods. One bad minute wakes no one.
      Period: 300
      EvaluationPeriods: 12
      DatapointsToAlarm: 3
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # A stack of its own, because some regions do not know a budget's type. There, a template
  # that so much as names it passes its first deploy and fails every later one.
  BudgetStack:
    Type: AWS::CloudFormation::Stack
    Condition: MakesBudget
    Metadata:
      cfn-lint: {config: {ignore_checks: [W3002]}} # "sam deploy" uploads the file
    Properties:
      TemplateURL: cmd/lambda/budget.yaml
      Parameters:
        MonthlyBudget: !Ref MonthlyBudget
        AlarmEmail: !Ref AlarmEmail

Outputs:
  Status:
    Description: What Telegram said when the webhook was last set. A deploy can succeed with a rejected token.
    Value: !GetAtt Webhook.Status
  AddToGroup:
    Description: Open this link to add the bot to a group.
    Value: !GetAtt Webhook.AddToGroup
  WebhookUrl:
    Description: The address for "finaltouch doctor --set-webhook".
    Value: !GetAtt BotUrl.FunctionUrl
  BudgetWarning:
    Condition: WantsBudget
    Description: Whether you will hear of a large bill.
    Value: !If
      - RegionHasBudgets
      - !Sub You get a letter if a month's bill passes ${MonthlyBudget} USD.
      - NO BUDGET WAS MADE, because a stack in this region cannot make one. Add it in the Billing console, under Budgets.
  TableName:
    Description: The value of FINALTOUCH_TABLE for "finaltouch export" and "finaltouch import".
    Value: !Ref Table
