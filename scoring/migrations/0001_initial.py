from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Adjustment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('stage', models.PositiveSmallIntegerField()),
                ('points', models.IntegerField()),
                ('reason', models.CharField(max_length=500)),
                ('at', models.DateTimeField()),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Award',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveIntegerField()),
                ('amount', models.PositiveIntegerField()),
                ('paid_at', models.DateTimeField(null=True)),
            ],
            options={
                'ordering': ['place', 'player_id'],
            },
        ),
        migrations.CreateModel(
            name='HandEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('number', models.PositiveIntegerField()),
                ('key', models.CharField(max_length=64)),
                ('data', models.JSONField()),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('added_in', models.BigIntegerField()),
                ('retired_in', models.BigIntegerField(null=True)),
                ('wind', models.PositiveSmallIntegerField()),
                ('score', models.IntegerField()),
                ('place', models.PositiveSmallIntegerField()),
                ('points', models.IntegerField()),
                ('chips', models.IntegerField()),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stake',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('rate', models.PositiveIntegerField(default=0)),
                ('bets', models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name='Submission',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('after', models.CharField(blank=True, max_length=64)),
                ('data', models.JSONField()),
                ('status', models.CharField(choices=[('saved', 'Saved'), ('late', 'Arrived after the game had ended'), ('conflict', 'Another entry got there first'), ('dismissed', 'Dismissed')], max_length=10)),
                ('entry_key', models.CharField(blank=True, max_length=64)),
                ('actor', models.CharField(max_length=150)),
                ('at', models.DateTimeField()),
            ],
            options={
                'ordering': ['id'],
            },
        ),
    ]
