import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('scoring', '0001_initial'),
        ('tournament', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='adjustment',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='adjustments', to='tournament.event'),
        ),
        migrations.AddField(
            model_name='adjustment',
            name='player',
            field=models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='adjustments', to='tournament.player'),
        ),
        migrations.AddField(
            model_name='award',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='awards', to='tournament.event'),
        ),
        migrations.AddField(
            model_name='award',
            name='player',
            field=models.OneToOneField(on_delete=django.db.models.deletion.RESTRICT, related_name='award', to='tournament.player'),
        ),
        migrations.AddField(
            model_name='handentry',
            name='game',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='tournament.hanchan'),
        ),
        migrations.AddField(
            model_name='result',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournament.event'),
        ),
        migrations.AddField(
            model_name='result',
            name='game',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournament.hanchan'),
        ),
        migrations.AddField(
            model_name='result',
            name='player',
            field=models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='results', to='tournament.player'),
        ),
        migrations.AddField(
            model_name='stake',
            name='game',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='stake', to='tournament.hanchan'),
        ),
        migrations.AddField(
            model_name='submission',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='submissions', to='tournament.event'),
        ),
        migrations.AddField(
            model_name='submission',
            name='game',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='submissions', to='tournament.hanchan'),
        ),
        migrations.AddConstraint(
            model_name='handentry',
            constraint=models.UniqueConstraint(models.F('game'), models.F('number'), condition=models.Q(('retired_in', None)), name='one_entry_per_number'),
        ),
        migrations.AddConstraint(
            model_name='submission',
            constraint=models.UniqueConstraint(models.F('event'), models.F('key'), name='one_entry_per_key'),
        ),
    ]
